import * as fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { isThisMachine, ollamaUrl } from '../../electron/engine/ollama/address';
import { modelToSuggest } from '../../electron/engine/ollama/this-machine';
import { createPace } from '../../electron/engine/pace';
import { answerAsMarkdown } from '../../renderer/chat/to-markdown';
import { EngineContext } from '../../renderer/engine';
import { forParser } from '../../renderer/source/for-parser';
import { NoteView } from '../../renderer/source/note-view';
import { piecesHolding } from '../../renderer/source/pdf-marks';
import { sectionsOf } from '../../renderer/source/sections';
import { noteText } from '../support/note-arbitraries';

/** What is marked when the part between « and » is cited. */
function marked(note, syntax = 'markdown') {
  const quote = { start: note.indexOf('«'), end: note.indexOf('»') - 1 };
  const html = renderToStaticMarkup(
    <EngineContext value={() => {}}>
      <NoteView text={note.replace(/[«»]/g, '')} syntax={syntax} quote={quote} passage={quote} />
    </EngineContext>,
  );
  return Array.from(html.matchAll(/<mark>(.*?)<\/mark>/gs), ([, words]) => words).join('|');
}

test.each([
  ['One. «One.» One.', 'One.'],
  ['> a a\r\n> «a b» a', 'a b'],
  ['A \\* &amp; &copy; «b» c', 'b'],
  ['Mail a@example.com «now» or later', 'now'],
  ['- a\n\n  ```js\n  js\n  «s = 1»\n  ```', 's = 1'],
  ['See «[[A|b]] and» c', 'b| and'],
  ['---\na: 1\n«by:\n  - "[[Ann]]"»\n---', 'by|Ann'],
  ['## Week\nid:: 1\n\t- a\n\t\t«- b»', 'b'],
  ['🎉 «🎉» x', '🎉'],
  ['---\n---\n«Prose.»\n\n---\nMore', 'Prose.'],
])('in %j the mark is %j', (note, mark) => {
  expect(marked(note)).toBe(mark);
});

test('an Org note is drawn with its offsets intact', () => {
  expect(marked('* A\n:PROPERTIES:\n:ID: 1\n:END:\nSee [[file:b.org][b]] «now».', 'org')).toBe('now');
});

test('sections cover a note, and preparing one keeps its length', async () => {
  const property = fc.property(noteText, fc.constantFrom('markdown', 'org'), (piece, syntax) => {
    expect(forParser(piece, syntax, true)).toHaveLength(piece.length);
    const text = piece.repeat(60);
    expect(
      sectionsOf(text)
        .map(({ start, end }) => text.slice(start, end))
        .join(''),
    ).toBe(text);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});

test('a code block is never cut from its fence', () => {
  expect(sectionsOf(`\`\`\`\n${'# line\n\n'.repeat(900)}\`\`\`\n\nAfter.`)).toHaveLength(2);
});

test('a quote is found on a page across hyphens, ligatures and columns', () => {
  const pieces = ['Intro. The ﬁrst pay-', 'ment is due', 'A caption', 'on the third of March. More.'];
  const found = piecesHolding(pieces, 'The first payment is due on the third of March.');
  expect(found.map(({ piece, start, end }) => pieces[piece].slice(start, end))).toEqual([
    'The ﬁrst pay',
    'ment is due',
    'on the third of March',
  ]);
});

test('an export keeps notes as text, and keeps the warning', () => {
  const citations = [{ path: 'a[1].md', quote: '![x](http://e/x) <b>\n[^1]' }];
  const sentences = [{ lead: '', text: 'See ![y](u) `<i>`.', support: 'unsupported', citations }];
  expect(answerAsMarkdown({ mode: 'model', sentences })).toBe(
    'See \\![y](u) `<i>`.[^1] *(not found in the note)*\n\n[^1]: a\\[1\\].md: “!\\[x\\](http://e/x) \\<b> \\[^1\\]”\n',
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
    'qwen2.5:3b',
    'qwen2.5:7b',
  ]);
  const addresses = ['', 'localhost', '0.0.0.0', '[::1]:1', '192.168.1.5', '127.0.0.1.example.com'];
  expect(addresses.map((address) => isThisMachine(ollamaUrl(address)))).toEqual([true, true, true, true, false, false]);
});
