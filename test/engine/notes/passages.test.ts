import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readTextDocument } from '../../../electron/engine/notes/formats/read-document';
import { embeddedText, passagesOf } from '../../../electron/engine/notes/passages/passage';
import { cutOptions, faultsOf, noteText } from '../../support/note-arbitraries';

function cut(text, { name = 'note.md', passageSize = 200, passageOverlap = 0 } = {}) {
  return passagesOf(name, readTextDocument(name, Buffer.from(text)), { passageSize, passageOverlap });
}
const texts = (passages) => passages.map(({ text }) => text);

test('a heading starts a passage, keeps its text with it, and is context for what follows', () => {
  const passages = cut('# Car\n\nBlue.\n\n## Tyres\n\n### Winter\n\nIn the shed.\n\n## Oil\n\n5W-30.');
  expect(passages.map(({ context, text }) => [context, text])).toEqual([
    ['', '# Car\n\nBlue.'],
    ['Car', '## Tyres\n\n### Winter\n\nIn the shed.'],
    ['Car', '## Oil\n\n5W-30.'],
  ]);
});

test('a pasted image of many megabytes is passed over too', () => {
  expect(texts(cut(`![x](data:image/png;base64,${'QUJD'.repeat(4_000_000)})\n\nThe plan.`)).at(-1)).toContain(
    'The plan.',
  );
});

test('a note of nothing but markers is kept', () => {
  expect(texts(cut('  - '))).toEqual(['-']);
});

test('a comment in a code block is no heading', () => {
  expect(cut('Run:\n\n```sh\n# list\nls\n```\n\nDone.')).toHaveLength(1);
});

test('a long paragraph is cut between sentences, which overlap as set', () => {
  const sentence = (n) => `Sentence ${n} has some forty characters.`;
  const text = [1, 2, 3, 4].map(sentence).join(' ');
  const numbers = (options) => texts(cut(text, options)).map((it) => it.match(/\d/g).join(''));
  expect(numbers({ passageSize: 120 })).toEqual(['123', '4']);
  expect(numbers({ passageSize: 120, passageOverlap: 40 })).toEqual(['123', '34']);
  expect(numbers({ passageSize: 100 })).toEqual(['12', '34']);
});

test('offsets leave out the byte order mark and count line ends as they are', () => {
  const [, second] = cut('\ufeff# 🎉 A\r\n\r\nOne.\r\n\r\n# B\r\n\r\nTwo.');
  expect(second).toMatchObject({ start: 18, text: '# B\r\n\r\nTwo.' });
});

test('the embedder gets words, not markup, addresses or image data', () => {
  const passages = cut(
    `See **the** [map](https://example.com/a?b=c).\n\n![plan](data:image/png;base64,${'QUJD'.repeat(5000)})`,
  );
  expect(embeddedText(passages[0])).toBe('note\nSee the map. plan');
  expect(texts(passages).join('')).not.toContain('QUJD');
});

test('every passage is a slice within its size, and nothing is left out', async () => {
  const name = fc.constantFrom('a.md', 'a.txt', 'a.org', 'a.csv');
  const property = fc.property(noteText, name, cutOptions, (text, file, options) => {
    expect(faultsOf(text, cut(text, { name: file, ...options }), options)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
