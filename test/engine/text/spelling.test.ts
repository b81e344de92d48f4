import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { openNoteIndex } from '../../../electron/engine/store/note-index';
import { editDistance, vocabularyOf } from '../../../electron/engine/text/spelling';
import { tempFolder } from '../../support/places';

const LETTERS = Array.from('abcd');
const word = fc.string({ unit: fc.constantFrom(...LETTERS), minLength: 3, maxLength: 6 });

/** Every text that is one edit away, the plain way. */
function neighbours(text) {
  return Array.from({ length: text.length + 1 }, (_, i) => [text.slice(0, i), text.slice(i)]).flatMap(([a, b]) => [
    a + b.slice(1),
    a + b.charAt(1) + b.charAt(0) + b.slice(2),
    ...LETTERS.flatMap((letter) => [a + letter + b, a + letter + b.slice(1)]),
  ]);
}

test('the distance is that of trying every edit, a swap counting as one', async () => {
  await fc.assert(
    fc.property(word, word, (a, b) => {
      const within = [[a], neighbours(a), neighbours(a).flatMap(neighbours)].findIndex((texts) => texts.includes(b));
      expect(Math.min(3, editDistance(a, b))).toBe(within < 0 ? 3 : within);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test('the index rules out no word that is within two edits', () => {
  const index = openNoteIndex(tempFolder(), '/notes');
  const all = Array.from(fc.sample(fc.stringMatching(/^[a-hé]{3,6}$/), { seed: 1, numRuns: 800 }));
  const vocabulary = vocabularyOf(all.join(' '));
  index.words.add(vocabulary);
  for (const [, typed] of vocabulary.slice(0, 60)) {
    const near = vocabulary.map(([, other]) => other).filter((other) => editDistance(typed, other) <= 2);
    expect(index.words.alike(typed)).toEqual(expect.arrayContaining(near));
  }
  expect(index.words.alike('wxyz')).toEqual([]);
  index.close();
});
