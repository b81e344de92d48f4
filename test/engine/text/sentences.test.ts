import { expect, test } from 'vitest';
import { splitSentences } from '../../../electron/engine/text/sentences';

test.each([
  ['plain prose', 'It rained. Did it stop? Yes!', ['It rained.', 'Did it stop?', 'Yes!']],
  ['lower-case notes', 'bought milk. call dad', ['bought milk.', 'call dad']],
  [
    'titles and initials',
    'Dr. Lee met J. R. Smith, e.g. at work. Then he left.',
    ['Dr. Lee met J. R. Smith, e.g. at work.', 'Then he left.'],
  ],
  ['numbers', 'Use v2.4 at 0.75 bar, see No. 5. Done.', ['Use v2.4 at 0.75 bar, see No. 5.', 'Done.']],
  ['closing quotes', 'She said "go." We went.', ['She said "go."', 'We went.']],
  ['Chinese', '明天开会。记得带合同！好', ['明天开会。', '记得带合同！', '好']],
  ['lists', '1. Mix it\n2. Bake it\n- cool', ['1. Mix it', '2. Bake it', '- cool']],
  ['headings', '# Plan\nleave early', ['# Plan', 'leave early']],
  ['short lines', 'Milk\rEggs\r\nBread', ['Milk', 'Eggs', 'Bread']],
  [
    'wrapped prose',
    'This line is long enough that an editor has wrapped it just before\nLisbon came up. Next.',
    ['This line is long enough that an editor has wrapped it just before\nLisbon came up.', 'Next.'],
  ],
])('splits %s', (_, text, sentences) => {
  expect(splitSentences(text).map(({ start, end }) => text.slice(start, end))).toEqual(sentences);
});
