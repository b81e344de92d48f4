import { expect, test } from 'vitest';
import { parseClaims } from '../../../electron/engine/answer/reply/claims';

const parse = (reply, finished = true) => parseClaims(reply, finished).map(({ text, numbers }) => [text, numbers]);

test.each([
  ['It is red [1].', [['It is red.', [1]]]],
  [
    'It is red.[1][2] It is old. [3, 4]',
    [
      ['It is red.', [1, 2]],
      ['It is old.', [3, 4]],
    ],
  ],
  ['It is red [1-3].', [['It is red.', [1, 2, 3]]]],
  ['It is red [Source 2].\n\n[1]', [['It is red.', [2, 1]]]],
  ['是红色的【2】。', [['是红色的。', [2]]]],
  [
    'First.\n[2] It is old.',
    [
      ['First.', []],
      ['It is old.', [2]],
    ],
  ],
  ['According to [1], it is red.', [['According to the note, it is red.', [1]]]],
  ['Use `a[0]` or `b. C[1]` [2].', [['Use `a[0]` or `b. C[1]`.', [2]]]],
  ['Read a[0] first.', [['Read a[0] first.', []]]],
  [
    'Run:\n```js\nx = a[1]. Go\n```\n[2]',
    [
      ['Run:', []],
      ['```js\nx = a[1]. Go\n```', [2]],
    ],
  ],
  ['In [2024] see [1](https://example.com).', [['In [2024] see [1](https://example.com).', []]]],
])('reads %j', (reply, claims) => {
  expect(parse(reply)).toEqual(claims);
});

test('brackets copied from a source are text', () => {
  const [claim] = parseClaims('Set sys.argv[1] to [10, 20] now [1, 2, and 3].', true, 'set argv[1] to [10, 20]');
  expect(claim).toMatchObject({ text: 'Set sys.argv[1] to [10, 20] now.', numbers: [1, 2, 3] });
});

test('list markers lead a sentence and are no part of it', () => {
  expect(parseClaims('Steps:\n\n1. Mix [1]\n2. Bake [2]', true).map(({ lead, text }) => [lead, text])).toEqual([
    ['', 'Steps:'],
    ['\n\n1. ', 'Mix'],
    ['\n2. ', 'Bake'],
  ]);
});

test("only the row above a table's rule is its header", () => {
  const claims = parseClaims('Rooms:\n\n| Room | Paint |\n| :-- | --- |\n| Hall | Sage [1] |', true);
  expect(claims.filter(({ isTableHeader }) => isTableHeader)).toMatchObject([{ text: '| Room | Paint |' }]);
});

test('wherever the stream breaks, no half marker shows and code gives no number', () => {
  const reply = 'It is red [1][2]. Use `a[5]` here [3, 4].';
  for (let end = 0; end <= reply.length; end++) {
    const claims = parseClaims(reply.slice(0, end), false);
    expect(claims.map(({ text }) => text.replace(/`[^`]*`?/, '')).join('')).not.toMatch(/[[\d]/);
    expect(claims.flatMap(({ numbers }) => numbers)).not.toContain(5);
  }
});
