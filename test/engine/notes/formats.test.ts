import { expect, test } from 'vitest';
import { readFacts } from '../../../electron/engine/notes/facts/read-facts';
import { checkReadable } from '../../../electron/engine/notes/formats/limits';
import { docxOf, epubOf, LOCKED, openDocumentOf, pdfOf } from '../../support/documents';
import { passageWith, read } from '../../support/reading';

const tagsOf = (name, document) =>
  readFacts(name, document).facts.flatMap(({ kind, key }) => (kind === 'tag' ? key : []));

test('a table row far from its header still has it', async () => {
  const table = `| Plant | Depth |\n|---|---|\n${'| Radish | 1 cm |\n'.repeat(40)}| Leek | 9 cm |\n`;
  expect((await passageWith('Leek', 'seeds.md', table)).context).toBe('seeds > | Plant | Depth |');
});

test.each([',', ';', '\t', '|'])(
  'so does a CSV row, with %j, a title above and a line end inside quotes',
  async (separator) => {
    const row = (...cells) => `${cells.join(separator)}\r\n`;
    const csv =
      row('Prices', '', '') +
      row('', '', '') +
      row('Item', '"Cost"', 'Note') +
      row('Nail', '"0,10"', 'x').repeat(20) +
      row('Saw', '9', `"two\r\nlines${separator} ""ok"""`);
    expect(await passageWith('Saw', '1.csv', csv)).toMatchObject({
      context: 'Item, Cost, Note',
      text: expect.stringContaining('lines'),
    });
  },
);

test.each([
  ['Exported,2024-01-02\n,Price,Stock\nItem,Net,Left\n', 'Item, Net, Left'],
  [',Net,Left\n', ', Net, Left'],
])('the header of %j is %j', async (top, header) => {
  const { context, terms } = await passageWith(
    'Saw',
    '1.csv',
    `${top}${'Nail,1,2\n'.repeat(30)}\x1b[32mSaw\x1b[0m,120,250`,
  );
  expect(context).toBe(header);
  expect(terms.body).toMatch(/\bsaw 120 250$/);
});

test('broken front matter is still text, and good front matter gives title and tags', async () => {
  expect(await passageWith('unclosed', 'a.md', '---\ntags: [unclosed\n: :\n---\nBody')).toBeDefined();
  const document = await read(
    'a.md',
    '---\r\ntitle: 1.10\r\ntags:\r\n  - One\r\n---\r\n> [!note] #two/sub\r\n- [ ] #[[big three]] `#no` #4',
  );
  expect([document.title, tagsOf('a.md', document)]).toEqual(['1.10', ['one', 'two/sub', 'big three']]);
});

test('Org has its headings, title and tags', async () => {
  const org =
    '#+TITLE: House\n* Roof :diy:\nTiles.\n** Gutter\nLeaves.\n#+begin_src\n* not a heading\n#+end_src\n* Garden\nMoss.';
  expect(await passageWith('Leaves', 'a.org', org)).toMatchObject({
    context: 'House > Roof',
    text: expect.stringContaining('not a heading'),
  });
  expect(tagsOf('a.org', await read('a.org', org))).toEqual(['diy']);
});

test('HTML gives what a reader sees, with merged cells under their headers', async () => {
  const html = `<title>Clip</title><style>p{}</style><h2>Tea &amp; <b>cake</b></h2>
    <p>One
       <i>two</i> <img alt="a pot"><script>bad()</script><p hidden>no</p><ul><li>a<ul><li>b</ul></ul>
    <table><tr><th>Day<th>Who<tr><td rowspan=2>Mon<td>Al<tr><td>Bo</table>`;
  expect(await read('a.html', html)).toMatchObject({
    title: 'Clip',
    text: '## Tea & cake\n\nOne two a pot\n\n- a\n  - b\n\n| Day | Who |\n| --- | --- |\n| Mon | Al |\n| Mon | Bo |',
  });
});

test('a canvas gives its cards from the top, and its arrows', async () => {
  const nodes = [
    { id: 'b', y: 9, text: 'Edit' },
    { id: 'a', y: 1, file: 'Plan.md' },
  ];
  const { text } = await read(
    'a.canvas',
    JSON.stringify({ nodes, edges: [{ fromNode: 'a', toNode: 'b', label: 'then' }] }),
  );
  expect(text).toBe('[[Plan.md]]\n\nEdit\n\n[[Plan.md]] → then → Edit');
});

test('Word headings are headings', async () => {
  expect((await read('a.docx', docxOf([['Lease', 'Heading1'], ['Ends in May.']]))).text).toBe(
    '# Lease\n\nEnds in May.',
  );
});

test('a PDF is read down each column, with broken words joined and pages kept apart', async () => {
  const left = [
    'The first column has a long exam-',
    'ple of a well-known sentence which',
    'runs on through three whole lines.',
  ];
  const right = [
    'The second column is just as well-',
    'known, and is drawn across the page',
    'in turn with the lines of the first.',
  ];
  const columns = left.flatMap((line, i) => [
    [50, 100 + 12 * i, line],
    [310, 100 + 12 * i, right[i]],
  ]);
  const pdf = pdfOf([
    [[220, 60, 'A title that spans the gutter of both columns'], ...columns],
    [[50, 60, 'Last page.']],
  ]);
  expect((await read('a.pdf', pdf)).text.trim().split('\n\n')).toEqual([
    'A title that spans the gutter of both columns',
    'The first column has a long example of a well-known sentence which runs on through three whole lines.',
    'The second column is just as well-known, and is drawn across the page in turn with the lines of the first.',
    'Last page.',
  ]);
  expect(await passageWith('Last', 'a.pdf', pdf)).toMatchObject({ page: 2, text: 'Last page.' });
});

test('a PDF table is read across', async () => {
  const cells = [
    ['Town', 'Rain', 'Sun'],
    ['Hull', '12', '3'],
    ['Bath', '9', '5'],
  ];
  const pdf = pdfOf([cells.flatMap((row, y) => row.map((cell, x) => [50 + 100 * x, 100 + 12 * y, cell]))]);
  expect((await read('a.pdf', pdf)).text).toContain('\nHull | 12 | 3\n');
});

test.each([
  ['a.pdf', 'locked', () => pdfOf([[[50, 50, 'x']]], LOCKED)],
  ['a.pdf', 'damaged', () => '%PDF-1.4\n1 0 obj'],
  ['a.pdf', '5000 pages', () => pdfOf(Array.from({ length: 5001 }, () => []))],
  ['a.docx', 'damaged', () => 'no zip'],
  ['a.docx', 'locked', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a.docx', '200 MB', () => docxOf([], { 'big.bin': new Uint8Array(201 * 2 ** 20) })],
  ['a.canvas', 'damaged', () => '{"nodes": ['],
  ...['xlsx', 'ods', 'pptx', 'odt', 'epub', 'enex', 'json', 'ipynb', 'srt', 'eml', 'mbox'].map((extension) => [
    `a.${extension}`,
    'damaged',
    () => 'Not what its name says.',
  ]),
  ['a.xlsx', 'locked', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
  ['a.odt', 'locked', () => openDocumentOf('text', '', { 'META-INF/manifest.xml': '<manifest:encryption-data/>' })],
  [
    'a.epub',
    'copy protection',
    () => epubOf(['x'], { 'META-INF/encryption.xml': '<Method Algorithm="xmlenc#aes128-cbc"/>' }),
  ],
  [
    'a.ipynb',
    'limit of 20 MB',
    () => JSON.stringify({ cells: [{ cell_type: 'raw', source: 'x'.repeat(21 * 2 ** 20) }] }),
  ],
])('%s is refused as %s', async (name, reason, content) => {
  await expect(read(name, content())).rejects.toThrow(reason);
});

test('size limits go by format', () => {
  expect(() => checkReadable('a.pdf', 200 * 2 ** 20)).not.toThrow();
  expect(() => checkReadable('a.pdf', 201 * 2 ** 20)).toThrow('200 MB');
  expect(() => checkReadable('a.pages', 1)).toThrow('does not read .pages');
});
