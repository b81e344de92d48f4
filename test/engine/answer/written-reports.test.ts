import { describe, expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { linesIn, NOTES, now } from '../../support/reports';
import { numberOf, scriptedOllama } from '../../support/scripted-ollama';

async function withModel(reply) {
  const ollama = await scriptedOllama(reply);
  return { ollama, ...(await openNotes(NOTES, { env: { OLLAMA_HOST: ollama.host } })) };
}

const after = (...questions) => questions.map((text) => ({ role: 'user', text }));
const placesOf = ({ sentences }) =>
  sentences.flatMap(({ citations }) => citations).map(({ path, start }) => [path, start]);

test('a model writes a brief’s opening without the outdated lines, over quotes that show at once', async () => {
  const { ask, ollama } = await withModel(({ prompt }) => [
    `The rent is now £950 a month [${numberOf(prompt, '£950')}].`,
  ]);
  const shown = [];
  const answer = await ask('catch me up on the flat', { now }, { onProgress: (soFar) => shown.push(soFar) });
  expect(ollama.chats[0].prompt).not.toContain('£900');
  expect(answer.sentences[0]).toMatchObject({
    section: 'summary',
    support: 'supported',
    citations: [{ path: 'Diary/2026-02-17.md' }],
  });
  expect(linesIn(answer, 'standing')).toHaveLength(4);
  expect([shown[0].text, linesIn(shown[0], 'standing')]).toEqual(['', linesIn(answer, 'standing')]);
  for (const { n, path } of answer.sentences.flatMap(({ citations }) => citations))
    expect(answer.sources.filter((source) => source.n === n)).toMatchObject([{ path }]);
});

test('a model that retells a period is given each weekday, and a wrong one is marked', async () => {
  const { ask, ollama } = await withModel(({ prompt }) => [
    `On Tuesday Dana lent me her ladder [${numberOf(prompt, 'lent me')}]. `,
    `On Sunday I watched a film with Dana Scully in it [${numberOf(prompt, 'a film')}].`,
  ]);
  const { sentences } = await ask('review February', { now });
  expect(ollama.chats[0].prompt).toContain('Date: Thursday, 2026-02-12');
  expect(sentences.slice(0, 2).map(({ support }) => support)).toEqual(['supported', 'unsupported']);
});

describe('a draft', () => {
  const REQUEST = 'Write an email to the landlord about the rent';

  test('has its facts checked, its greetings left alone and its gaps marked', async () => {
    const { ask } = await withModel(({ prompt }) => [
      'Dear Lettings Team,\n\nI hope you are well. I am writing about the rent. ',
      `It has gone up to £950 a month [${numberOf(prompt, '£950')}]. The boiler exploded in 2019. `,
      'Could we talk on [date]?\n\nKind regards,\n[Your name]',
    ]);
    const answer = await ask(REQUEST, { now });
    expect(answer.sentences.filter(({ support }) => support === 'unsupported')).toMatchObject([
      { text: 'The boiler exploded in 2019.' },
    ]);
    expect(answer.sentences.filter(({ citations }) => citations.length > 0)).toMatchObject([
      { support: 'supported', citations: [{ path: 'Diary/2026-02-17.md' }] },
    ]);
    expect(answer.sentences.filter(({ gap }) => gap).map(({ text }) => text.match(/\[.*\]/)[0])).toEqual([
      '[date]',
      '[Your name]',
    ]);
    expect(answer.text).toMatch(/£950 a month\. \[\d\]/);
    expect(answer.draft).toContain('It has gone up to £950 a month. The boiler');
  });

  test('does not let a gap or a polite phrase cover an invented fact', async () => {
    const { ask } = await withModel(() => ['I paid £400 on [date]. Thank you so much for the week in Venice.']);
    expect((await ask(REQUEST, { now })).sentences.map(({ support }) => support)).toEqual([
      'unsupported',
      'unsupported',
    ]);
  });

  test('is its facts where there is no model, and says when there are none', async () => {
    const { ask } = await openNotes(NOTES);
    const facts = await ask(REQUEST, { now, quotes: true });
    expect(facts.text).toContain('£950');
    expect(facts.text).not.toContain('£900');
    expect(facts.notices.join()).toContain('It takes a chat model');
    expect(await ask('write an email about zeppelin maintenance', { now, quotes: true })).toMatchObject({
      status: 'not_found',
      text: 'Your notes have nothing on “zeppelin maintenance”.',
    });
  });
});

describe('a rework', () => {
  test('changes the length and the layout with no model, and keeps the chips', async () => {
    const { ask } = await openNotes(NOTES);
    const options = (...earlier) => ({ now, quotes: true, history: after('How was February?', ...earlier) });
    const usual = await ask('How was February?', { now, quotes: true });
    expect(linesIn(await ask('shorter', options()), 'timeline')).toHaveLength(3);

    const table = await ask('as a table', options());
    expect([table.layout, placesOf(table)]).toEqual(['table', placesOf(usual)]);
    expect(table.text).toContain('| Timeline | 3 February 2026 | Lunch with Dee at the harbour. | [1] |');
    const both = await ask('shorter', options('as a table'));
    expect([both.layout, linesIn(both, 'timeline').length]).toEqual(['table', 3]);
    expect(placesOf(await ask('more detail', options('shorter')))).toEqual(placesOf(usual));
  });

  test('gives more of a quoted passage, and says what takes a model', async () => {
    const { ask } = await openNotes(NOTES);
    const options = { now, quotes: true, history: after('How long is the hall?') };
    expect((await ask('more detail', options)).text).toMatch(/hall is 4 m[^]*Mr Osei/);
    const french = await ask('in French', options);
    expect([french.plan.subject, french.sentences[0].text]).toEqual(['How long is the hall?', 'The hall is 4 m long.']);
    expect(french.notices.join()).toContain('It takes a chat model');
  });

  test('gives a model the same sources, the first question and the wish', async () => {
    const { ask, ollama } = await withModel(({ prompt }) => [`Le couloir fait 4 m [${numberOf(prompt, '4 m')}].`]);
    await ask('How long is the hall?', { now });
    const answer = await ask('in French', { now, history: after('How long is the hall?') });
    const [first, second] = ollama.chats.map(({ prompt }) => prompt.slice(prompt.indexOf('<sources>')));
    expect(second).toBe(`${first}\nThe user now wants it this way: in French`);
    expect(answer.sentences[0].citations).toMatchObject([{ quote: 'The hall is 4 m long.' }]);
  });

  test('with nothing before it searches for nothing', async () => {
    const { ask } = await openNotes({ 'a.md': 'The shorter path is by the river.' });
    expect(await ask('shorter', { quotes: true })).toMatchObject({
      status: 'not_found',
      text: expect.stringContaining('no earlier answer'),
      nearest: [],
    });
  });
});
