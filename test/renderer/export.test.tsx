import * as fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { expect, test } from 'vitest';
import { parseClaims } from '../../electron/engine/answer/reply/claims';
import { AnswerView } from '../../renderer/chat/answer-view';
import { answerAsMarkdown, chatAsMarkdown } from '../../renderer/chat/to-markdown';
import { citationsOf } from '../../renderer/chat/wording';
import { emptyAnswer } from '../../shared/answer';
import { describeDays } from '../../shared/describe-days';
import { describeSpelling } from '../../shared/describe-plan';
import { allOf } from '../../shared/filter';
import { readable } from '../../shared/readable';

const parse = (markdown) => unified().use(remarkParse).use(remarkGfm).parse(markdown);
const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];
const ofType = (tree, type) => nodesOf(tree).filter((node) => node.type === type);
const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join('');
const oneLine = (text) => text.replace(/\s+/g, ' ').trim();

const answerWith = (fields) => ({ ...emptyAnswer(), ending: 'complete', ...fields });
const turnWith = (question, answer, more) => ({ question, within: [], answer, version: 1, versions: 1, ...more });
const quoted = (text, more) => ({
  lead: '',
  text,
  support: 'supported',
  citations: [{ n: 1, path: 'a.md', quote: text, start: 0, ...more }],
});
function written(reply, ending) {
  const sentences = parseClaims(reply, ending === 'complete').map(({ lead, text }) => ({
    ...quoted('Fact.'),
    lead,
    text,
  }));
  return answerWith({ mode: 'model', sentences, ending });
}

const SIGNS = [
  '```',
  '~~~',
  '`',
  '<img src=x>',
  '<!--',
  '![a](https://example.com/a.png)',
  '[a](javascript:x)',
  '[^1]',
];
const MORE_SIGNS = [
  '[^1]: ',
  '[a]: b',
  '# ',
  '## ',
  '- ',
  '1. ',
  '> ',
  '|',
  '---',
  '===',
  '*',
  '_',
  '\\',
  '&lt;',
  '$',
  '!',
];
const texts = fc
  .array(fc.constantFrom(...SIGNS, ...MORE_SIGNS, '\n', '\n\n', '\r\n', ' ', '    ', 'word', 'Ab. '), { maxLength: 12 })
  .map((pieces) => pieces.join(''))
  .filter((text) => text.trim() !== '');
const RUNS = { seed: 1, numRuns: 300 };

test("a note's text and a question stay text", async () => {
  const property = fc.property(texts, texts, (note, question) => {
    const turns = [
      turnWith(question, answerWith({ sentences: [quoted(`Say ${note}`)] })),
      turnWith(question, answerWith({ sentences: [quoted(`\`\`\`\n${note}x\n\`\`\``)] })),
      turnWith(question, answerWith({ kind: 'list', sentences: [quoted(note)], notices: [note] })),
    ];
    const tree = parse(chatAsMarkdown(question, turns));
    const kinds = new Set(nodesOf(tree).map(({ type }) => type));
    expect(['html', 'image', 'table', 'definition', 'inlineCode', 'strong'].filter((it) => kinds.has(it))).toEqual([]);
    // A bare web address is still its own text.
    expect(ofType(tree, 'link').filter((link) => link.url !== textOf(link))).toEqual([]);
    expect(ofType(tree, 'heading').map(textOf)).toEqual(Array(4).fill(oneLine(question)));
    expect(ofType(tree, 'blockquote').map((it) => oneLine(textOf(it)))).toEqual([
      readable(`Say ${note}`),
      oneLine(`${note}x`),
    ]);
    expect(ofType(tree, 'listItem').map(textOf)).toEqual([oneLine(note)]);
    expect(ofType(tree, 'footnoteReference')).toHaveLength(3);
  });
  await fc.assert(property, RUNS);
});

test("a model's answer, wherever it was stopped, loads nothing and swallows nothing", async () => {
  const property = fc.property(texts, (reply) => {
    const turns = [turnWith('One', written(reply, 'stopped')), turnWith('Two', written('Yes.', 'complete'))];
    const tree = parse(chatAsMarkdown('Title', turns));
    expect([...ofType(tree, 'html'), ...ofType(tree, 'image'), ...ofType(tree, 'definition')]).toEqual([]);
    expect(ofType(tree, 'link').filter(({ url }) => !url.startsWith('https://'))).toEqual([]);
    expect(ofType(tree, 'footnoteDefinition')).toHaveLength(1);
    expect(tree.children.slice(-4).map(textOf)).toEqual(['Stopped.', 'Two', 'Yes.', 'a.md: “Fact.”']);
  });
  await fc.assert(property, RUNS);
});

test('an answer that was stopped inside a code block keeps its code and its citation', () => {
  expect(answerAsMarkdown(written('Run **this**:\n\n```sh\nls | wc', 'stopped'), 'How?')).toBe(
    'Run **this**:[^1]\n\n```sh\nls | wc\n```\n\n[^1]\n\n*Stopped.*\n\n[^1]: a.md: “Fact.”\n',
  );
});

const unsupported = { ...quoted('It is blue.'), support: 'unsupported', reason: 'Why' };
const unchecked = { ...quoted('It is old.'), lead: ' ', support: 'unchecked', reason: 'Why' };

const MAY = { from: '2026-05-01', to: '2026-05-31' };
const planWith = (fields) => ({ subject: '', filter: allOf(), language: 'en', today: '2026-06-01', ...fields });
const SLIP = { typed: 'bolier', nearest: 'boiler', use: 'instead' };
const PLANNED = {
  list: {
    plan: planWith({
      intent: 'list',
      listOf: 'tasks',
      filter: allOf({ kind: 'task', state: 'open' }, { kind: 'path', path: 'Work' }),
    }),
    kind: 'list',
    reading: '1 open task in Work',
    total: 1,
  },
  days: {
    plan: planWith({ intent: 'summarise', filter: { kind: 'days', days: MAY } }),
    kind: 'summary',
    reading: `2 notes from ${describeDays(MAY)}`,
    range: MAY,
  },
  note: {
    plan: planWith({ intent: 'summarise', filter: { kind: 'path', path: 'Home/Shed.md' } }),
    kind: 'summary',
    reading: 'The note Shed',
  },
  lookUp: {
    plan: planWith({
      intent: 'look-up',
      subject: 'the boiler',
      when: { ...MAY, kind: 'period', said: 'May' },
      spellings: [SLIP],
    }),
    range: MAY,
    notices: [describeSpelling(SLIP)],
  },
};

test.each([
  ['list', ['Read as: open tasks · in Work', '1 found']],
  ['days', ['Read as: summary · May 2026', '2 notes']],
  ['note', ['Read as: summary · of Shed']],
  ['lookUp', ['Read as: about: the boiler · May 2026 · “boiler” for “bolier”']],
])('says once how the question was read: %s', (name, lines) => {
  expect(parse(answerAsMarkdown(answerWith(PLANNED[name]), 'Why?')).children.map(textOf)).toEqual(lines);
});

test.each([
  ...Object.entries(PLANNED),
  ['tasks', { kind: 'list', reading: '3 tasks', sentences: ['[ ] Oil', '[x] Mow', '[-] Dig'].map((it) => quoted(it)) }],
  ['an empty list', { kind: 'list', status: 'not_found', reading: 'No tasks', text: 'No tasks.' }],
  ['a failure', { mode: 'model', sentences: [unsupported, unchecked], ending: 'failed', error: 'It crashed.' }],
  ['a stop before any word', { ending: 'stopped', notices: ['Indexing is paused.'] }],
  ['some days', { range: { from: '2026-03-02', to: '2026-03-02' }, sentences: [quoted('**Rain** all day')] }],
  [
    'an older quote',
    { sentences: [quoted('New'), { ...quoted('Old', { borrowed: true }), lead: '\n\nBefore that:\n\n' }] },
  ],
  [
    'not being sure',
    {
      status: 'not_found',
      unsure: true,
      text: 'I’m not sure.',
      nearest: [
        {
          path: 'b.md',
          start: 0,
          text: 'Plot 23. The code is 7305. Garlic.',
          line: { n: 1, path: 'b.md', start: 9, end: 26, quote: 'The code is 7305.' },
        },
      ],
    },
  ],
  [
    'nothing found',
    { status: 'not_found', text: 'That is not in your notes.', nearest: [{ path: 'b.md', text: '# Hi' }] },
  ],
])('says what the screen says of %s', (_, fields) => {
  const answer = answerWith(fields);
  const screen = renderToStaticMarkup(<AnswerView answer={answer} question="Why?" onOpen={() => {}} />)
    .replace(/<button[^>]*class="chip".*?<\/button>/g, '')
    .replace(/<[^>]*>/g, '')
    .replaceAll('&#x27;', "'");
  const blocks = parse(answerAsMarkdown(answer, 'Why?')).children.filter(({ type }) => type !== 'footnoteDefinition');
  const letters = (text) => text.replace(/[\s():·]/g, '');
  expect(letters(blocks.map(textOf).join(''))).toBe(letters(screen));
});

test('steps through the closest lines when it is not sure', () => {
  const nearest = [40, 0].map((start) => ({ path: 'a.md', text: 'Hall', start, line: { start } }));
  const answer = answerWith({ status: 'not_found', unsure: true, sentences: [], nearest });
  expect(citationsOf(answer).map(({ start }) => start)).toEqual([40, 0]);
});

test("gives a turn's scope and version, and each quote under its label", () => {
  const sentences = [
    { ...quoted('Room: Hall · Colour: Sage'), lead: 'Paint:\n' },
    { ...quoted('The hall is white.'), lead: '\n\nBefore that, in House:\n' },
  ];
  const turn = turnWith('Which?', answerWith({ sentences }), { within: ['Home/'], version: 2, versions: 3 });
  expect(
    parse(chatAsMarkdown('Paint', [turn]))
      .children.slice(2, -2)
      .map(textOf),
  ).toEqual([
    'Only in: Home/',
    'Quoted from your notes',
    'Paint',
    'Room: Hall · Colour: Sage',
    'Before that, in House',
    'The hall is white.',
    'Answer 2 of 3',
  ]);
});
