import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';

const now = Date.parse('2026-03-18T12:00');

async function askerOf(notes) {
  const { ask } = await openNotes(notes);
  return (question) => ask(question, { now, quotes: true });
}

const diary = {
  '2024-02-03.md': '- My rent is £820 a month.\n- Booked the dentist, Dr Okafor, on Mill Road.',
  '2024-06-15.md': '- My longest run is 21 km, along the coast.\n- Had a haircut at the new barber.',
  '2025-04-01.md': '- The landlord put the rent up to £905 a month.\n- Planted the beans.',
  '2025-11-20.md': '- Had a haircut, shorter than usual.\n- Short run, 4 km in the rain.',
  '2026-02-10.md': '- Moaned about rent with Sam over lunch.\n- Need to book a haircut.',
};

test('a passing mention does not replace the last entry that states a value', async () => {
  const answer = await (await askerOf(diary))('What is my current rent?');
  expect([answer.kind, answer.sentences[0].text]).toEqual(['latest', expect.stringContaining('£905')]);
  expect(answer.text).not.toContain('Moaned');
});

test('a plan is not the last time that something happened', async () => {
  const answer = await (await askerOf(diary))('When did I last have a haircut?');
  expect(answer.sentences[0].text).toContain('shorter than usual');
});

test('a question in the present tense gets the newest value first, and the older one with its date', async () => {
  const answer = await (await askerOf(diary))('How much is my rent?');
  expect(answer.sentences[0].text).toContain('£905');
  expect(answer.text).toMatch(/Before that, on 3 February 2024:\s+(?:- )?My rent is £820/);
});

test('a record is not replaced by a later entry', async () => {
  const answer = await (await askerOf(diary))('What is my longest run?');
  expect([answer.kind, answer.sentences[0].text]).toEqual([undefined, expect.stringContaining('21 km')]);
});

test('the latest entry of a log is its newest, in whichever of its notes', async () => {
  const ask = await askerOf({
    'Changelog.md': '## 2026-01-09\n\nDark theme.\n\n## 2025-08-02\n\nFaster start.',
    'Changelog archive.md': '## 2020-05-01\n\nA changelog entry about the changelog.\n\n## 2020-03-01\n\nFirst entry.',
  });
  expect((await ask('What is the latest changelog entry?')).text).toMatch(
    /^The newest entry found is from 9 January 2026:[^]*Dark theme/,
  );
});

test('a later number does not outdate a date, whichever way round that is written', async () => {
  const ask = await askerOf({
    'People/Ines.md': '---\nbirthday: May 14, 1983\nphone: 555 0142\n---\nMet at the climbing wall.',
    '2025-10-04.md': 'Turned 40. Ines took me out for dumplings.',
  });
  expect((await ask("When is Ines's birthday?")).sentences[0].text).toContain('May 14, 1983');
});
