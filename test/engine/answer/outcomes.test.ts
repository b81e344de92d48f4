import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { sampleNotes } from '../../support/places';
import { scriptedOllama } from '../../support/scripted-ollama';

const now = Date.parse('2026-03-18T12:00');

async function quoterOf(notes, settings) {
  const { ask } = await openNotes(notes, { settings });
  return (question, more) => ask(question, { now, quotes: true, ...more });
}

test("another person's or thing's fact is not given as the answer", async () => {
  const ask = await quoterOf(sampleNotes);
  for (const question of [
    'What is my bike lock code?',
    "When is my mum's birthday?",
    'What is Miriam allergic to?',
    'How much is my mortgage?',
    'How do I make pancakes?',
  ]) {
    const { status, sentences, notices } = await ask(question);
    expect([question, status, sentences, notices]).toEqual([question, 'not_found', [], []]);
  }
});

test('"not sure" says what is missing, over the closest passages and their likeliest lines', async () => {
  const answer = await (await quoterOf(sampleNotes))("What is Theo's phone number?");
  expect(answer).toMatchObject({
    status: 'not_found',
    unsure: true,
    text: 'I’m not sure.\nYour note on Theo does not mention “phone” or “number”.',
  });
  expect(answer.nearest.map(({ line }) => line.n)).toEqual([1, 2, 3]);
  expect(answer.nearest[0].path).toBe('People/Theo.md');
  for (const { text, start, line } of answer.nearest)
    expect(text.slice(line.start - start, line.end - start)).toBe(line.quote);
});

test('what is off the subject is not found, with where it was looked for', async () => {
  const answer = await (await quoterOf(sampleNotes))('What is the capital of Australia?');
  expect([answer.unsure, answer.text]).toEqual([undefined, 'That is not in your notes.\nI looked in 20 notes.']);
});

const DIARY = {
  '2026-03-10.md': '- Had porridge for breakfast.\n- Lunch was soup with Rafa.',
  '2026-03-12.md': '- Had eggs for breakfast.\n- Dinner was a mushroom pie.',
  '2026-03-16.md': "- Rafa's train is now due on Thursday at 9:40.",
  '2026-03-17.md': '- Weeded the path.',
};

test("another day's entry is not given as the answer", async () => {
  const ask = await quoterOf(DIARY);
  expect((await ask('What did I have for breakfast on 12 March?')).text).toMatch(/^12 March 2026:\nHad eggs[^\n]*$/);
  expect(await ask('What did I have for breakfast on 11 March 2026?')).toMatchObject({
    status: 'not_found',
    text: expect.stringContaining('There is no entry for 11 March 2026.'),
  });
  expect(await ask('What was for dinner on 10 March?')).toMatchObject({
    status: 'not_found',
    text: expect.stringContaining('Your entry for 10 March 2026 does not mention “dinner”.'),
  });
  expect((await ask('What was the price of Bitcoin yesterday?')).status).toBe('not_found');
});

test('a day that is still to come needs no entry of its own', async () => {
  const answer = await (await quoterOf(DIARY))("What time is Rafa's train tomorrow?");
  expect(answer.text).not.toContain('no entry');
  expect([...answer.sources, ...answer.nearest][0].path).toBe('2026-03-16.md');
});

test('a chat model gets what Footnote is not sure of, with more to read than for a clear answer', async () => {
  const ollama = await scriptedOllama(() => ['NOT IN NOTES']);
  const { ask } = await openNotes(sampleNotes, { env: { OLLAMA_HOST: ollama.host } });
  await ask('How do I top up the boiler?', { now });
  expect(await ask('What is my bike lock code?', { now })).toMatchObject({ status: 'not_found', mode: 'model' });
  const [clear, doubtful] = ollama.chats;
  expect(doubtful.prompt.length).toBeGreaterThan(clear.prompt.length * 2);
  expect(doubtful.messages[0].content).toContain('Today is Wednesday, 2026-03-18.');
});

test('without the optional models, it still tells an answer from none', async () => {
  const ask = await quoterOf(sampleNotes, { optionalModels: false });
  expect((await ask('What is the gate padlock code?')).text).toContain('7305');
  expect((await ask('What is Miriam allergic to?')).status).toBe('not_found');
});
