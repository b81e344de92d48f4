// Feeds our parsers random notes and damaged files, then times them on notes of growing size.
// Usage: npm run script -- test/stress/fuzz.ts [runs of each kind] [seed]
import path from 'node:path';
import * as fc from 'fast-check';
import { readDocument } from '../../electron/engine/notes/formats/read-document';
import { passagesOf } from '../../electron/engine/notes/passages/passage';
import { FootnoteError } from '../../shared/errors';
import { defaultSettings } from '../../shared/settings';
import { docxOf, epubOf, openDocumentOf, pdfOf, pptxOf } from '../support/documents';
import { EXPORTS } from '../support/exports';
import { cutOptions, faultsOf, noteText } from '../support/note-arbitraries';

const [numRuns = 10_000, seed = 1] = process.argv.slice(2).map(Number);
const out = path.join(import.meta.dirname, '../../out');

const read = (file, bytes) => readDocument(bytes, { file, buildFolder: out, scanned: [], onProgress() {} });

/** A file is either refused with a reason, or read into passages that are true slices and leave nothing out. */
async function holds(name, bytes, options) {
  let document;
  try {
    document = await read(name, bytes);
  } catch (error) {
    if (error instanceof FootnoteError) return true;
    throw error;
  }
  const passages = passagesOf(name, document, options);
  // What a plugin keeps for itself is left out on purpose.
  const data = document.blocks.filter(({ kind }) => kind === 'data');
  const text = data.reduce(
    (all, { start, end }) => all.slice(0, start) + ' '.repeat(end - start) + all.slice(end),
    document.text,
  );
  return !text.isWellFormed() || faultsOf(text, passages, options).length === 0;
}

function damaged(bytes) {
  return fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 6 }).map((changes) => {
    const copy = Buffer.from(bytes);
    for (const [at, value] of changes) copy[at] = value;
    return copy;
  });
}

/** A file's own lines, with some left out, repeated or out of order. */
function shuffled(text) {
  return fc
    .array(fc.constantFrom(...text.split('\n')), { maxLength: 30, size: 'max' })
    .map((lines) => Buffer.from(lines.join('\n')));
}

const SHEET =
  '<table:table table:name="A"><table:table-row><table:table-cell><text:p>One</text:p></table:table-cell></table:table-row></table:table>';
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
  '<s>',
  '<sup>',
  '<a href="https://example.org/(a)">',
  '<input type=checkbox>',
  '<ol start=-3 reversed><li value=9>',
  '<math><mfrac><mi>',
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
  'damaged slides': [fc.constant('a.pptx'), damaged(pptxOf([['Title', 'Some words.']])), 0.1],
  'damaged book': [fc.constant('a.epub'), damaged(epubOf(['<h1>One</h1><p>Some words.</p>'])), 0.1],
  'damaged sheet': [fc.constant('a.ods'), damaged(openDocumentOf('spreadsheet', SHEET)), 0.1],
  'book markup': [fc.constant('a.epub'), html.map((text) => epubOf([text])), 0.1],
  ...Object.fromEntries(
    Object.entries(EXPORTS).map(([name, text]) => [
      name,
      [fc.constant(name), fc.oneof(damaged(Buffer.from(text)), shuffled(text)), 0.2],
    ]),
  ),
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
  'page.html': '<p>Some <s>words</s> <a href="https://example.org">here</a>.</p>',
  'camel.md': 'aBcDeFgH',
  ...Object.fromEntries(Object.entries(EXPORTS).filter(([name]) => /\.(?:txt|vtt|mbox)$/.test(name))),
};
async function cpuTime(name, characters) {
  const bytes = Buffer.from(SHAPES[name].repeat(characters / SHAPES[name].length));
  const before = process.cpuUsage();
  passagesOf(name, await read(name, bytes), defaultSettings);
  return process.cpuUsage(before).user / 1000;
}
for (const name of Object.keys(SHAPES)) {
  await cpuTime(name, 50_000);
  const [small, large] = [await cpuTime(name, 200_000), await cpuTime(name, 2_000_000)];
  console.log(
    `${name}: ${small.toFixed(0)} ms for 0.2 MB, ${large.toFixed(0)} ms for 2 MB, ${(large / small).toFixed(1)} times`,
  );
}
