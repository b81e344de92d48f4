import { expect, test } from 'vitest';
import { isThisMachine, ollamaUrl } from '../../electron/engine/models/ollama/address';
import { modelToSuggest } from '../../electron/engine/models/ollama/this-machine';
import { createPace } from '../../electron/engine/base/pace';
import { answerAsMarkdown } from '../../renderer/chat/to-markdown';
import { piecesHolding } from '../../renderer/source/pdf-marks';

test('a quote is found on a page across hyphens, ligatures and columns', () => {
  const pieces = ['Intro. The ﬁrst pay-', 'ment is due', 'A caption', 'on the third of March. More.'];
  const found = piecesHolding(pieces, 'The first payment is due on the third of March.');
  expect(found.map(({ piece, start, end }) => pieces[piece].slice(start, end))).toEqual([
    'The ﬁrst pay',
    'ment is due',
    'on the third of March',
  ]);
});

test('an export carries no image or HTML of a note, and keeps the warning', () => {
  const citations = [{ path: 'a[1].md', quote: '![x](http://e/x) <b>\n[^1]' }];
  const sentences = [{ lead: '', text: 'See ![y](u) `<i>`.', support: 'unsupported', citations }];
  expect(answerAsMarkdown({ mode: 'model', sentences, notices: [] })).toBe(
    'See y `<i>`.[^1] *(not found in the note)*\n\n[^1]: a\\[1].md: “x \\<b>”\n',
  );
});

test('the time left follows the pace so far', () => {
  let now = 0;
  const pace = createPace(() => now);
  expect(pace(0, 100).secondsLeft).toBeUndefined();
  now = 5000;
  expect(pace(20, 100).secondsLeft).toBe(20);
});

test('the suggested model fits the memory, and only loopback is this machine', () => {
  expect([4e9, 8e9, 16e9].map((bytes) => modelToSuggest(bytes).name)).toEqual([
    'qwen2.5:1.5b',
    'qwen3:4b-instruct-2507-q4_K_M',
    'qwen3:8b',
  ]);
  const addresses = ['', 'localhost', '0.0.0.0', '[::1]:1', '192.168.1.5', '127.0.0.1.example.com'];
  expect(addresses.map((address) => isThisMachine(ollamaUrl(address)))).toEqual([true, true, true, true, false, false]);
});
