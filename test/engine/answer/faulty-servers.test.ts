// Ollama's versions and faults, and a disk that fills while it writes.
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { tellOfWaiting } from '../../../electron/hosts/cli/waiting';
import { emptyAnswer } from '../../../shared/answer';
import { openNotes } from '../../support/engine';
import { scriptedOllama } from '../../support/scripted-ollama';

const GATE = 'What is the gate code?';

async function setUp(reply, models) {
  const ollama = await scriptedOllama(reply, models);
  const options = { mode: 'session', env: { OLLAMA_HOST: ollama.host }, settings: { optionalModels: false } };
  return { ollama, ...(await openNotes({ 'gate.md': 'The gate code is 7305.' }, options)) };
}
const loadingOf = ({ model, think, shift, truncate, options }) => ({
  model,
  think,
  shift,
  truncate,
  ...options,
  num_predict: 0,
});

test('a warm-up and a question ask for the model in the same way, so that it is loaded once', async () => {
  const { ollama, call, ask } = await setUp(() => ['It is 7305 [1].']);
  await call('warmUp', {});
  await ask(GATE);
  await expect.poll(() => ollama.preloads.map(loadingOf)).toEqual(ollama.chats.map(loadingOf));
  expect(ollama.chats).toMatchObject([{ shift: false, think: false, options: { repeat_penalty: 1.1 } }]);
});

test('a model that always reasons is told to be brief, and gets room for it', async () => {
  const { ollama, ask } = await setUp(() => ['It is 7305 [1].'], [{ name: 'gpt-oss:20b', architecture: 'gptoss' }]);
  await ask(GATE);
  expect(ollama.chats[0].think).toBe('low');
  expect(ollama.chats[0].options.num_predict).toBeGreaterThan(2048);
});

test('a line that is no JSON fails the answer, keeps its text, and is not printed', async () => {
  const printed = vi.spyOn(console, 'warn');
  onTestFinished(() => printed.mockRestore());
  const { ask } = await setUp(() => ['It is 7305 [1]. ', { raw: '<html>\x1b[2J' }, 'More.']);
  expect(await ask(GATE)).toMatchObject({
    ending: 'failed',
    text: 'It is 7305. [1]',
    error: expect.stringContaining('garbled'),
  });
  expect(printed).not.toHaveBeenCalled();
});

test('a reply without end is cut off, and is not read again for every piece', async () => {
  const { ollama, ask } = await setUp(function* () {
    for (;;) yield 'So ';
  });
  let updates = 0;
  const answer = await ask(GATE, {}, { onProgress: () => updates++ });
  expect(answer.text.length).toBeLessThanOrEqual(20 * ollama.chats[0].options.num_predict);
  expect(updates).toBeLessThan(answer.text.length / 'So '.length / 4);
  await expect.poll(() => ollama.disconnects).toBe(1);
});

test('a command says once that it is waiting for the first word', () => {
  vi.useFakeTimers();
  const written = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => (written.mockRestore(), void vi.useRealTimers()));
  const waiting = tellOfWaiting();
  for (let minute = 0; minute < 3; minute++) {
    waiting.update({ ...emptyAnswer(), model: 'slow' });
    vi.advanceTimersByTime(60_000);
  }
  expect(written.mock.calls).toEqual([[expect.stringContaining('Waiting for the first word from slow')]]);
});

test('an answer that a full disk cannot take stays on show, and says so', async () => {
  let isFull = false;
  const statements = Object.getPrototypeOf(new Sqlite(':memory:').prepare('SELECT 1'));
  const { run } = statements;
  const spied = vi.spyOn(statements, 'run').mockImplementation(function (...values) {
    if (isFull) throw new Sqlite.SqliteError('database or disk is full', 'SQLITE_FULL');
    return run.apply(this, values);
  });
  onTestFinished(() => spied.mockRestore());
  const { call, folder } = await setUp(() => ((isFull = true), ['It is 7305 [1].']));
  const send = (turnId) => call('send', { folder, chatId: 'c', turnId, question: GATE, quotes: turnId === 'later' });
  const unsaved = { text: 'It is 7305. [1]', notices: [expect.stringMatching(/not be saved.*The disk is full/)] };
  expect(await send('first')).toMatchObject(unsaved);
  isFull = false;
  await send('later');
  expect(await call('readChat', { chatId: 'c' })).toMatchObject([
    { answer: unsaved },
    { answer: { ending: 'complete' } },
  ]);
});
