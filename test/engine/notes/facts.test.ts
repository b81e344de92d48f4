import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFacts } from '../../../electron/engine/notes/facts/read-facts';
import { readTextDocument } from '../../../electron/engine/notes/formats/read-document';
import { embeddedText, passagesOf } from '../../../electron/engine/notes/passages/passage';
import { noteName } from '../../../shared/note-name';
import { readable } from '../../../shared/readable';
import { noteText } from '../../support/note-arbitraries';

const ID = '65b0c1d2-1111-4a2b-9c3d-4e5f60718293';
const read = (text, name) => readTextDocument(name, Buffer.from(text));
const cut = (text, name = 'a.md') => passagesOf(name, read(text, name), { passageSize: 500, passageOverlap: 0 });

function factsOf(kind, text, name = 'dir/a.md') {
  return readFacts(name, read(text, name))
    .facts.filter((fact) => fact.kind === kind)
    .map(({ key, value, start, end }) => [key, value, text.slice(start, end)]);
}

test.each(['\n', '\r\n', '\r'])('tasks have their state, due day and line, with %j line ends', (end) => {
  const lines = [
    '- [ ] a due:: 2026-01-02',
    '1. [X] `b`',
    '> - [-] c',
    '- [ ]',
    '- [x](y) no',
    '- TODO d',
    '  DEADLINE: <2026-03-04 Wed>',
    '- NOW',
    'NOW is no task',
    '```',
    '- [ ] code',
    '```',
  ];
  expect(factsOf('task', lines.join(end))).toEqual([
    ['open', '2026-01-02', '- [ ] a due:: 2026-01-02'],
    ['done', '', '1. [X] `b`'],
    ['cancelled', '', '> - [-] c'],
    ['open', '2026-03-04', '- TODO d'],
  ]);
});

test('bullets that Logseq indents under a heading are no code', () => {
  expect(factsOf('task', '## Week\n\t- LATER call')).toEqual([['open', '', '- LATER call']]);
});

test('properties come from front matter, lines, brackets and drawers, but not from the editor', () => {
  const text = `---\nType: [[Movie]]\ncast:\n  - "[[A|a]]"\n  - B\nempty:\n---\nseen:: [[X, Y]], Z\nid:: ${ID}\nGood [mood:: fine].\non:: May 5, 2024`;
  expect(factsOf('property', text).map(([key, value]) => `${key}=${value}`)).toEqual([
    'type=movie',
    'cast=a',
    'cast=b',
    'seen=x, y',
    'seen=z',
    'on=may 5, 2024',
    'mood=fine',
  ]);
  expect(factsOf('property', text)[1][2]).toBe('cast:\n  - "[[A|a]]"\n  - B');
  expect(factsOf('property', `* A\n:PROPERTIES:\n:ID: ${ID}\n:Room: 4\n:END:`, 'a.org')).toEqual([
    ['room', '4', ':Room: 4'],
  ]);
});

test('links are keyed by the note or block that they name', () => {
  const text = `[[Café#Menu|x]] ![[B#^q1]] [c](../My%20C.md#top) [w](https://example.com/a.md) ![[p.png]] \`[[no]]\` ((${ID})) [[Book: One]]`;
  expect(factsOf('link', text).map(([key, value]) => `${key} ${value}`.trim())).toEqual([
    'cafe',
    'b embed',
    'b^q1 embed',
    'book: one',
    'my c',
    `^${ID} embed`,
  ]);
  expect(factsOf('anchor', `- one\n- two\n  id:: ${ID}\n\nThree ^q1`)).toEqual([
    [`^${ID}`, '', '- two'],
    ['a^q1', '', 'Three ^q1'],
  ]);
});

test('every fact lies within its note', async () => {
  const property = fc.property(noteText, fc.constantFrom('a.md', 'a.org'), (text, name) => {
    const { facts } = readFacts(name, read(text, name));
    expect(facts.filter(({ start, end }) => !(start >= 0 && start <= end && end <= text.length))).toEqual([]);
  });
  await fc.assert(property, { seed: 3, numRuns: 500 });
});

test('bookkeeping is neither searched nor embedded', () => {
  const [markdown] = cut(`- Fan\n  id:: ${ID}\n  collapsed:: true\n  room:: hall\n- See ((${ID}))`);
  expect([markdown.terms.body, embeddedText(markdown)]).toEqual(['fan room hall see', 'a\nFan room:: hall See']);
  const [org] = cut('* Fan\n:PROPERTIES:\n:ID: x1\n:END:\n:LOGBOOK:\nCLOCK: [2026-01-05]\n:END:\nLoud', 'a.org');
  expect(org.terms.body).toBe('fan loud');
});

test.each([
  ['Templates/Day.md', 'Write what went well today, and what did not go so well.', 'template'],
  ['cpp/templates/sfinae.md', 'A failed substitution is not an error in this language.', 'own'],
  ['vault/templates/Day.md', '# {{title}}\n\nWrite what went well today, and what did not.', 'template'],
  ['a.md', '## Notes\n\n- \n\n![[Daily.base]]', 'empty'],
  ['a.md', '# Dentist on 4 May', 'own'],
  ['a.md', '- [Docs](https://example.com/a)\n- https://example.com/b', 'bookmark'],
  ['a.md', 'The valve is under the sink, as [this](https://example.com/a) shows.', 'own'],
  ['a.md', '> To be or not to be.\n\nHm.', 'quotation'],
  ['a.md', '> [!note]\n> Mind the step.', 'own'],
  ['a.md', '---\ntags: [clippings]\n---\nI am 68.', 'clipping'],
])('%s with %j is %s', (name, text, standing) => {
  expect(cut(text, name).at(-1).standing).toBe(standing);
});

test('page names are decoded, and other names left alone', () => {
  expect(['p/a___b%3F.md', '100%fat.md', '___x.md', 'v1.2.md'].map(noteName)).toEqual([
    'a/b?',
    '100%fat',
    '___x',
    'v1.2',
  ]);
});

test('a snippet reads without its markup', () => {
  expect(readable('---\nloc:\n  - "[[A]]"\n  - "[[B|b]]"\n---\n## T\n\n- **x** * y [z](u) a_b `c`')).toBe(
    'loc: A, b T x * y z a_b c',
  );
});
