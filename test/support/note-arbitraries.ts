import * as fc from 'fast-check';

const SYNTAX =
  '\n¦\n\n¦\r\n¦\r¦ ¦\t¦. ¦# ¦## ¦- ¦  - ¦> ¦```¦---¦| a | b |¦|-|-|¦1. ¦[[¦]]¦![a](¦)¦* ¦** ¦#+TITLE: ¦#+begin_src¦#+end_src¦:tag:¦key:: ¦,¦;¦"¦2024-03-05¦#tag'.split(
    '¦',
  );
const WORDS = ['word', 'Longer words in a row', '👩‍👩‍👧', '北京', 'x'.repeat(150), '😀'.repeat(70)];

/** Text made of the syntax of every format that offsets point into, in any order. */
export const noteText = fc
  .array(
    fc.oneof(
      fc.constantFrom(...SYNTAX),
      fc.constantFrom(...SYNTAX),
      fc.constantFrom(...WORDS),
      fc.string({ unit: 'grapheme' }),
    ),
    { maxLength: 80, size: 'max' },
  )
  .map((pieces) => pieces.join('').replace(/^\ufeff+/, ''));

export const cutOptions = fc.record({
  passageSize: fc.integer({ min: 100, max: 400 }),
  passageOverlap: fc.integer({ min: 0, max: 50 }),
});

/** What is wrong with these passages of the text: one that is no slice, is too long, or words that none of them holds. */
export function faultsOf(note, passages, { passageSize }) {
  const left = note.split('');
  const faults = passages.filter(({ start, end, text }) => {
    left.fill(' ', start, end);
    return text !== note.slice(start, end) || !text.isWellFormed() || text.length === 0 || text.length > passageSize;
  });
  // A table's empty rows are only separators and quotes.
  return [...faults, ...(left.join('').match(/[^\s,;|"]+/g) ?? [])];
}
