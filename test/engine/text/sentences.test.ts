import { expect, test } from 'vitest';
import { splitSentences } from '../../../electron/engine/text/sentences';
import { statementsOf } from '../../../electron/engine/text/statements';

test.each([
  ['plain prose', 'It rained. Did it stop? Yes!', ['It rained.', 'Did it stop?', 'Yes!']],
  ['lower-case notes', 'bought milk. call dad', ['bought milk.', 'call dad']],
  [
    'titles and initials',
    'Dr. Lee met J. R. Smith, e.g. at work. Then he left.',
    ['Dr. Lee met J. R. Smith, e.g. at work.', 'Then he left.'],
  ],
  ['numbers', 'Use v2.4 at 0.75 bar, see No. 5. Done.', ['Use v2.4 at 0.75 bar, see No. 5.', 'Done.']],
  [
    'a day with a full stop',
    'Zahlen bis 31. Mai. Es sind 12. Danke.',
    ['Zahlen bis 31. Mai.', 'Es sind 12.', 'Danke.'],
  ],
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

const WRAPPED = 'the boiler was serviced by the usual firm, who found the valve worn and\nreplaced it.';

test.each([
  [
    'lines without a stop',
    'roofer - ask next door\nsweep - every may',
    ['roofer - ask next door', 'sweep - every may'],
  ],
  [
    'ragged lines',
    'roofer - ask next door, they had one\nsweep\nglazier??',
    ['roofer - ask next door, they had one', 'sweep', 'glazier??'],
  ],
  ['wrapped prose', WRAPPED, [WRAPPED]],
  ['an item that goes on', '- call the firm about\n  the valve', ['- call the firm about\n  the valve']],
])('the statements of %s', (_, text, statements) => {
  expect(statementsOf(text).map(({ start, end }) => text.slice(start, end))).toEqual(statements);
});
