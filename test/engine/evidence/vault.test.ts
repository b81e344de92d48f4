import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../support/cli';
import { openNotes, testEnv } from '../../support/engine';
import { root, write } from '../../support/places';
import { numberOf, scriptedOllama } from '../../support/scripted-ollama';

const vault = path.join(root, 'test/fixtures/vault');
const now = Date.parse('2026-03-18T12:00');
const citationsOf = ({ sentences }) => sentences.flatMap(({ citations }) => citations);
const writtenIn = ({ sentences }) => ({ sentences: sentences.filter(({ section }) => section === 'summary') });

async function withModel(notes, reply, settings) {
  const ollama = await scriptedOllama(reply);
  return { ollama, ...(await openNotes(notes, { env: { OLLAMA_HOST: ollama.host }, settings })) };
}

test('the model-labelled questions on the vault are answered', async () => {
  const args = ['eval', vault, `${vault}-questions.jsonl`, '--json', '--now', '2026-03-18'];
  const { answers } = JSON.parse((await runCli(args, await testEnv())).stdout);
  const shares = Object.entries(answers).filter(([name]) => !/ (?:denied|in sight)$/.test(name));
  expect(shares).toHaveLength(13);
  expect(shares.filter(([, share]) => share < 0.95)).toEqual([]);
});

test('a list needs no chat model, says how it was read, and cites exact places', async () => {
  const { ask, ollama } = await withModel(vault);
  const answer = await ask('Which movies have I watched?');
  expect(answer).toMatchObject({
    kind: 'list',
    total: 4,
    reading: '4 notes with categories: movies, without #to-watch',
  });
  for (const { path: note, start, end, quote } of citationsOf(answer)) {
    expect(fs.readFileSync(path.join(vault, note), 'utf8').slice(start, end)).toBe(quote);
  }
  expect((await ask('What are my open tasks?', { within: ['Journal'] })).text).toBe(
    '1 open task:\n\n- [ ] Patch the inner tube [1]',
  );
  expect(ollama.chats).toEqual([]);
});

test('a question that is not fully understood is searched, and a ranked list says so', async () => {
  const { ask } = await openNotes(vault);
  for (const question of [
    'How do I write tasks?',
    'What are background tasks?',
    'How many people came for dinner?',
    'What is Postgres?',
  ]) {
    expect((await ask(question, { quotes: true })).plan.intent).toBe('look-up');
  }
  const ranked = await ask('Which movies made us want ramen? List them all', { quotes: true });
  expect([ranked.kind, [...ranked.sources, ...ranked.nearest][0].path]).toEqual([undefined, 'Library/Tampopo.md']);
  expect((await ask('Which books did Ines talk about?', { quotes: true })).notices.join()).toContain(
    'may be incomplete',
  );
});

test('a list follows an edit that no watcher saw', async () => {
  const { ask, folder } = await openNotes({ 'a.md': '- [ ] Paint\n- [ ] Sand' });
  write(folder, { 'a.md': '- [x] Paint\n- [ ] Sand' });
  expect((await ask('open tasks')).text).toBe('1 open task:\n\n- [ ] Sand [1]');
});

test('tasks, links and properties filter a search', async () => {
  const { search } = await openNotes(vault);
  const paths = async (question) => [...new Set((await search(question, { limit: 50 })).map((hit) => hit.path))];
  expect(await paths('restore task:open path:pages/home')).toEqual(['pages/Home server___Backups.md']);
  expect(await paths('gardens link:Serralves')).toEqual(['Trips/Autumn in Portugal.md']);
  expect(await paths('property:director="Jacques Tati"')).toEqual(['Library/Playtime.md']);
  expect(await paths('country:[[Belgium]]')).toEqual(['Places/Ghent.md']);
  expect(await paths('property:closed')).toEqual(['Places/Serralves.md']);
});

test("the model gets the newest value first, and is told what a reference says, and what is someone else's", async () => {
  const { ask, ollama } = await withModel(vault, () => ['Noted [1].']);
  const promptFor = async (question) => (await ask(question, { now }), ollama.chats.at(-1).prompt);
  expect(await promptFor('What is the current wifi password?')).toMatch(
    /^\[1\] .*\nDate: 2026-01-24\n[^[]*\[2\] .*\nDate: 2025-04-12/m,
  );
  const floods = await promptFor('What about the family photos if the house floods?');
  expect(floods).toContain('For the family photos: The restore passphrase is in the green folder');
  expect(floods).not.toContain('65b0c1d2');
  expect(await promptFor('Should a loaf spend a night in the cold?')).toMatch(
    /guide\.md\n(?:.*\n)?A clipping: someone else's words/,
  );
});

test('a footer in many notes takes no slot, unless it is what was asked about', async () => {
  const footer = 'If this recipe has a mistake, please write to the kitchen committee.';
  const files = Object.fromEntries(
    Array.from({ length: 60 }, (_, i) => [`dish-${i}.md`, `Dish ${i} takes ${i + 5} minutes.\n\n${footer}\n`]),
  );
  const { ask } = await openNotes({ ...files, 'oops.md': 'My mistake in the soup recipe was too much salt.' });
  const soup = await ask('What was the mistake in my soup recipe?', { quotes: true });
  expect(soup.sources[0].path).toBe('oops.md');
  expect(soup.sources.filter(({ text }) => text.includes('committee'))).toEqual([]);
  const asked = await ask('Should I write to the kitchen committee?', { quotes: true });
  expect(asked.sources.filter(({ text }) => text.includes('committee')).map(({ text }) => text)).toEqual([footer]);
});

test('a comparison says which side it found nothing about', async () => {
  const { ask } = await openNotes(vault);
  const answer = await ask('Compare the cost of a room in Porto and Zagreb', { quotes: true });
  expect(answer.notices).toEqual(['Nothing was found about “Zagreb”.']);
  expect(answer.text).toContain('68 euros');
});

test("a date in a comparison's side is the latest one within the chosen notes", async () => {
  const { ask } = await openNotes({
    'runs/2024-03-05.md': 'Ran 8 km by the canal.',
    'runs/2024-04-09.md': 'Ran 11 km in the hills.',
    'work/2026-03-05.md': 'Sent the invoices.',
    'work/2025-04-09.md': 'Met the auditor.',
  });
  const answer = await ask('Compare 5 March and 9 April', { now, quotes: true, within: ['runs'] });
  expect([answer.kind, answer.notices]).toEqual(['comparison', []]);
  expect(answer.text).toMatch(/8 km[^]*11 km/);
});

test('a month needs no naming in its entries, and bounds the newest one', async () => {
  const { ask } = await openNotes({
    'Weight.md': '## 2026-01-04\n\nWeight 82 kg.\n\n## 2026-01-25\n\nWeight 81 kg.\n\n## 2026-03-08\n\nWeight 79 kg.',
  });
  const quoted = (question) => ask(question, { now, quotes: true });
  expect((await quoted('What was my last weight in January?')).sentences[0].text).toBe('Weight 81 kg.');
  const compared = await quoted('How did my weight in January compare with March?');
  expect([compared.kind, compared.text]).toEqual(['comparison', expect.stringMatching(/8[12] kg[^]*79 kg/)]);
});

test('each side of a comparison is quoted, even where both say the same', async () => {
  const { ask } = await openNotes(vault);
  const answer = await ask('Stalker vs The Dispossessed, which did I rate higher?', { quotes: true });
  expect(citationsOf(answer).map((it) => `${it.path} ${it.quote}`)).toEqual(
    expect.arrayContaining(['Library/Stalker.md rating: 9', 'Library/The Dispossessed.md rating: 9']),
  );
});

test('two sides that share a passage are both quoted', async () => {
  const { ask } = await openNotes({
    'Beans.md': 'Cobra gave 6 kg from one row.\nThe slugs were bad.\nRed Rum gave 4 kg and rusted.',
  });
  const { text } = await ask('Did Cobra or Red Rum crop better?', { quotes: true });
  expect(text).toMatch(/Cobra gave 6 kg[^]*Red Rum gave 4 kg/);
});

test('a note is summarised by part of its name, if no other has it', async () => {
  const { ask } = await openNotes(vault);
  expect((await ask('Give me the gist of the site visit meeting')).reading).toBe('The note 2026-01-20 Site visit');
  expect((await ask('Summarise home server')).kind).not.toBe('summary');
});

const FILLER = 'The rest of the day went on small jobs about the house, none of them worth a line of its own. '.repeat(
  4,
);
const diary = Object.fromEntries(
  Array.from({ length: 7 }, (_, i) => [
    `2026-03-${String(9 + i).padStart(2, '0')}.md`,
    `${FILLER}We counted ${20 + i} swifts.`,
  ]),
);
const countSwifts = ({ prompt }) =>
  (prompt.match(/We counted \d+ swifts/g) ?? []).map((claim) => `${claim} [${numberOf(prompt, claim)}]. `);

test('a period that fits is read at once, in order', async () => {
  const { ask, ollama } = await withModel(diary, countSwifts);
  const answer = await ask('Summarise last week', { now });
  expect(answer).toMatchObject({
    kind: 'summary',
    mode: 'model',
    reading: expect.stringMatching(/^7 notes from 9.*15 March 2026$/),
  });
  expect(citationsOf(writtenIn(answer)).map((citation) => citation.path)).toEqual(Object.keys(diary));
  expect(ollama.chats).toHaveLength(1);
});

test('a period that does not fit is summarised in stages, and its chips open the original sentences', async () => {
  const { ask, ollama } = await withModel(diary, countSwifts, { promptBudget: 400 });
  const shown = [];
  const answer = await ask('Summarise last week', { now }, { onProgress: (soFar) => shown.push(soFar) });
  expect(ollama.chats.length).toBeGreaterThan(2);
  expect(new Set(shown.flatMap(({ progress }) => progress?.share ?? [])).size).toBeGreaterThan(1);
  expect(shown.filter(({ progress, text }) => progress && text)).toEqual([]);
  expect(writtenIn(answer).sentences.map(({ support }) => support)).toEqual(Array(7).fill('supported'));
  expect(citationsOf(writtenIn(answer)).map(({ path: note, start, end }) => diary[note].slice(start, end))).toEqual(
    Object.keys(diary).map((_, i) => `We counted ${20 + i} swifts.`),
  );
});

test('a summary in stages ends when it is stopped, and when the model cites nothing', async () => {
  const { ask, ollama } = await withModel(diary, countSwifts, { promptBudget: 400 });
  const stop = new AbortController();
  const onProgress = ({ progress }) => progress?.share > 0 && stop.abort();
  const stopped = await ask('Summarise last week', { now }, { signal: stop.signal, onProgress });
  expect(stopped).toMatchObject({ ending: 'stopped', mode: 'quotes' });
  expect(stopped.text).toBe((await ask('Summarise last week', { now, quotes: true })).text);
  expect(ollama.chats).toHaveLength(1);
  ollama.reply = () => ['Zebras abound.'];
  const uncited = await ask('Summarise last week', { now });
  expect(uncited.ending).toBe('complete');
  expect(writtenIn(uncited).sentences).toMatchObject([{ support: 'unsupported' }]);
});

test('an empty list can be searched anyway, and a list from an offline folder says so', async () => {
  const notes = await openNotes({ 'a.md': '- [x] Paint\n\nMy open tasks live on the fridge.' });
  expect(await notes.ask('What are my open tasks?')).toMatchObject({
    status: 'not_found',
    gated: true,
    text: 'No open tasks.',
  });
  expect((await notes.ask('What are my open tasks?', { anyway: true })).text).toContain('fridge');
  fs.rmSync(notes.folder, { recursive: true });
  await notes.call('updateSettings', {});
  expect((await notes.ask('What are my done tasks?')).notices.join()).toMatch(/may be incomplete.*cannot be opened/);
});
