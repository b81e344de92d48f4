// Feeds our parsers random notes and damaged files, then times them on notes of growing size.
// Usage: npm run script -- test/stress/fuzz.ts [runs of each kind] [seed]
import path from 'node:path';
import * as fc from 'fast-check';
import { readDocument, readTextDocument } from '../../electron/engine/notes/formats/read-document';
import { passagesOf } from '../../electron/engine/notes/passages/passage';
import { FootnoteError } from '../../shared/errors';
import { defaultSettings } from '../../shared/settings';
import { docxOf, pdfOf } from '../support/documents';
import { cutOptions, faultsOf, noteText } from '../support/note-arbitraries';

const [numRuns = 10_000, seed = 1] = process.argv.slice(2).map(Number);
const out = path.join(import.meta.dirname, '../../out');

/** A file is either refused with a reason, or read into passages that are true slices and leave nothing out. */
async function holds(name, bytes, options) {
  let document;
  try {
    document = await readDocument(name, bytes, out, () => {});
  } catch (error) {
    if (error instanceof FootnoteError) return true;
    throw error;
  }
  return (
    !document.text.isWellFormed() || faultsOf(document.text, passagesOf(name, document, options), options).length === 0
  );
}

function damaged(bytes) {
  return fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 6 }).map((changes) => {
    const copy = Buffer.from(bytes);
    for (const [at, value] of changes) copy[at] = value;
    return copy;
  });
}

const TAGS = [
  '<p>',
  '<ul><li>',
  '</ul>',
  '<table><tr><td>',
  '<td rowspan=3 colspan=2>',
  '<tr>',
  '</table>',
  '<pre>',
  '<h2>',
  '<br>',
  '&#x1F600;',
  '<!--',
  '<script>',
];
const html = fc
  .array(fc.oneof(fc.constantFrom(...TAGS), fc.string()), { maxLength: 40, size: 'max' })
  .map((parts) => parts.join(''));
const place = fc.tuple(
  fc.constantFrom(50, 52, 200, 310),
  fc.nat(20).map((row) => 60 + row * 6),
  fc.constantFrom('A line that is long enough to be a col-', 'umn.', '12'),
);
const textName = fc.constantFrom('a.md', 'a.txt', 'a.org', 'a.csv');
const KINDS = {
  'note syntax': [textName, noteText.map((text) => Buffer.from(text))],
  'random bytes': [textName, fc.uint8Array({ maxLength: 200, size: 'max' })],
  HTML: [fc.constant('a.html'), html.map((text) => Buffer.from(text))],
  canvas: [
    fc.constant('a.canvas'),
    damaged(Buffer.from('{"nodes":[{"id":"a","x":1,"text":"# A\\nb"}],"edges":[{"fromNode":"a","label":"c"}]}')),
  ],
  'PDF layouts': [
    fc.constant('a.pdf'),
    fc.array(place, { maxLength: 40, size: 'max' }).map((lines) => pdfOf([lines])),
    0.1,
  ],
  'damaged PDF': [fc.constant('a.pdf'), damaged(pdfOf([[[50, 50, 'Some words.']]])), 0.1],
  'damaged Word': [fc.constant('a.docx'), damaged(docxOf([['Title', 'Heading1'], ['Some words.']])), 0.1],
};
for (const [kind, [name, bytes, share = 1]] of Object.entries(KINDS)) {
  await fc.assert(fc.asyncProperty(name, bytes, cutOptions, holds), { numRuns: numRuns * share, seed });
  console.log(`${kind}: ${numRuns * share} files, no fault`);
}

const SHAPES = {
  'prose.md': '## Part\n\nA sentence of some words. And then another one.\n\n',
  'one-line.txt': 'more of the same words ',
  'no-spaces.txt': 'x',
  'list.md': '- item\n  - child [[link]] #tag\n',
  'table.md': '| a | b |\n|---|---|\n',
  'brackets.md': '[![(*_`<',
  'quotes.csv': 'a,"b,c\n',
  'outline.org': '* Head :tag:\nText.\n',
  'page.html': '<p>Some <b>words</b>.</p>',
};
function cpuTime(name, characters) {
  const bytes = Buffer.from(SHAPES[name].repeat(characters / SHAPES[name].length));
  const before = process.cpuUsage();
  passagesOf(name, readTextDocument(name, bytes), defaultSettings);
  return process.cpuUsage(before).user / 1000;
}
for (const name of Object.keys(SHAPES)) {
  cpuTime(name, 50_000);
  const [small, large] = [cpuTime(name, 200_000), cpuTime(name, 2_000_000)];
  console.log(
    `${name}: ${small.toFixed(0)} ms for 0.2 MB, ${large.toFixed(0)} ms for 2 MB, ${(large / small).toFixed(1)} times`,
  );
}
