import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkWatches } from '../../../electron/engine/app/doctor/folders';
import { createLog } from '../../../electron/common/log';
import { runCli } from '../../support/cli';
import { openNotes, testEnv } from '../../support/engine';
import { indexFileOf } from '../../support/index-file';
import { tempFolder } from '../../support/places';
import { scriptedOllama } from '../../support/scripted-ollama';

async function doctor(env, ...args) {
  const { stdout, status } = await runCli(['doctor', ...args, '--json'], env);
  const { findings } = JSON.parse(stdout);
  return { status, findings, about: (subject) => findings.find((it) => it.subject.startsWith(subject)) };
}

test("all is well with the app's folders, until an index is damaged", async () => {
  const notes = await openNotes(
    { 'a.md': 'One.' },
    { mode: 'session', env: { OLLAMA_HOST: (await scriptedOllama()).host } },
  );
  await notes.close();
  const well = await doctor(notes.env);
  expect([well.status, well.findings.filter(({ status }) => status !== 'ok')]).toEqual([0, []]);
  expect([well.about('Index').detail, well.about('Ollama').detail]).toEqual([
    expect.stringMatching(/^1 note,/),
    expect.stringContaining('scripted'),
  ]);

  fs.writeFileSync(indexFileOf(notes), 'x'.repeat(9000));
  const damaged = await doctor(notes.env);
  expect([damaged.status, damaged.about('Index').fix]).toEqual([1, expect.stringContaining(indexFileOf(notes))]);
});

test('on a bare machine it says how to mend each thing, and fetches nothing', async () => {
  const env = await testEnv({ FOOTNOTE_MODELS: tempFolder() });
  const { status, about } = await doctor(env, tempFolder({ 'a.md': 'One.' }));
  expect([status, fs.readdirSync(env.FOOTNOTE_MODELS)]).toEqual([1, []]);
  expect(['Model all-MiniLM', 'Ollama', 'Index'].map(about)).toMatchObject([
    { status: 'failed', fix: expect.stringContaining('HF_ENDPOINT') },
    { status: 'warning', fix: expect.stringContaining('ollama pull') },
    { status: 'warning', fix: expect.stringContaining('footnote index') },
  ]);
});

test('too few watches are a warning with the command that raises them', () => {
  const folder = tempFolder({ 'a/b/c.md': '', '.git/x': '', limit: '4\n' });
  expect(checkWatches([folder], path.join(folder, 'limit'))).toMatchObject([
    { status: 'warning', detail: expect.stringMatching(/^3 needed/), fix: expect.stringContaining('sysctl') },
  ]);
});

test('the log tells what happened, without any text, question or name of a note', async () => {
  const notes = await openNotes({ 'walrus.md': 'The walrus sleeps.', 'walrus.docx': '' }, { mode: 'session' });
  await notes.ask('Where is the walrus?');
  await expect(notes.call('readNote', { folder: notes.folder, path: 'walrus.cjs:1' })).rejects.toThrow('walrus');
  const log = () => fs.readFileSync(path.join(notes.env.FOOTNOTE_DATA, 'footnote.log'), 'utf8');
  await expect.poll(log).toMatch(/idle, 1 notes, 1 skipped/);
  expect(log()).toContain('readNote failed (FootnoteError not-found');
  expect(log()).not.toMatch(new RegExp(`walrus|${path.basename(notes.folder)}`));
});

test('the log stays small', () => {
  const folder = tempFolder();
  const log = createLog(folder);
  for (let i = 0; i < 1000; i++) log('x'.repeat(1000));
  expect(fs.readdirSync(folder).map((name) => fs.statSync(path.join(folder, name)).size < 210_000)).toEqual([
    true,
    true,
  ]);
});
