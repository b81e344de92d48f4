import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { sampleNotes } from '../../support/places';

async function quoterOf(notes) {
  const { ask } = await openNotes(notes);
  return async (question) => (await ask(question, { quotes: true })).text.replace(/ \[\d+\]/g, '');
}

test('a list is quoted whole and in order', async () => {
  const quote = await quoterOf(sampleNotes);
  expect(await quote('What are my knee exercises?')).toMatch(/1\. Side-lying[^\n]*\n2\. Wall sit[^\n]*\n3\. Slow step/);
  expect(await quote('the ingredients for the sourdough')).toContain(
    '- 450 g strong white flour\n- 50 g rye\n- 360 g water\n- 100 g active starter\n- 10 g salt',
  );
});

test('a row has the names of its columns', async () => {
  expect(await (await quoterOf(sampleNotes))('What colour is the bedroom?')).toBe(
    'Paint colours:\nRoom: Bedroom · Colour: Harbour Blue · Finish: matt · Painted: 2023',
  );
});

const PEOPLE = {
  'Noor.md':
    '---\ntags: [friend]\nbirthday: 9 June 1984\n---\nNoor Haddad, from the evening class.\n07700 900123\nShe has my cordless drill.',
  'Wim.md': '---\nbirthday: 2 February 1979\n---\nWim keeps goats.',
  'Trades.md':
    'glazier - Petra Kuhl 01632 960 111, cash only, always comes late\nlocksmith - Otto Berg 01632 960 222, answers the phone at night\nsweep - ask Wim',
};

test("a line stands under its note's name, without front matter or its neighbours", async () => {
  const quote = await quoterOf(PEOPLE);
  expect(await quote('who has my cordless drill')).toBe('Noor:\nShe has my cordless drill.');
  expect(await quote('locksmith phone')).toBe(
    'Trades:\nlocksmith - Otto Berg 01632 960 222, answers the phone at night',
  );
});

test('a short form is spelt out from the notes, and the answer says so', async () => {
  const answer = await (await openNotes(PEOPLE)).ask('noors bday', { quotes: true });
  expect(answer.text).toBe('Noor:\nbirthday: 9 June 1984 [1]');
  expect(answer.notices).toEqual(['No note has “bday”. It was read as “birthday”.']);
});

test('a German question is answered from a German note, with its date uncut', async () => {
  const quote = await quoterOf({
    'Steuer.md': 'Die Steuererklärung muss bis 31. Mai beim Finanzamt sein.',
    'Garten.md': 'Die Tomaten kommen erst nach den Eisheiligen in das Beet.',
  });
  expect(await quote('Bis wann muss die Steuererklärung beim Finanzamt sein?')).toContain('bis 31. Mai beim Finanzamt');
});
