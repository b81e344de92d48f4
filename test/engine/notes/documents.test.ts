import { createHash } from 'node:crypto';
import { unzipSync, Zip, ZipDeflate } from 'fflate';
import { writeOds, writeXlsx } from 'hucre';
import { expect, test } from 'vitest';
import { readTables } from '../../../electron/engine/notes/records/read-tables';
import { docxOf, epubOf, openDocumentOf, pdfOf, pptxOf, wordPart, zipOf } from '../../support/documents';
import { passageWith, read, textOf } from '../../support/reading';

test.each([
  [
    'in the <s>old</s> <span style="text-decoration: line-through">red </span>barn',
    'in the (struck out: old) (struck out: red) barn',
  ],
  ['<del><ul><li>Eggs<li>Milk</ul></del>', '- (struck out: Eggs)\n- (struck out: Milk)'],
  [
    '10<sup>6</sup>, 2<sup>n+1</sup>, the 3<sup>rd</sup>, H<sub>2</sub>O<sup>[4]</sup>',
    '10^6, 2^(n+1), the 3rd, H2O[4]',
  ],
  [
    '<a href="https://example.org/a_(b)">See </a>or <a href="#top">up</a>',
    '[See](https://example.org/a_%28b%29) or up',
  ],
  ['<a href="https://www.example.org/">example.org</a> <a href="javascript:x()">go</a>', 'example.org go'],
  ['<ol start="14"><li>a<li value="20">b<li>c</ol>', '14. a\n20. b\n21. c'],
  ['<ol reversed><li>a<li>b</ol>', '2. a\n1. b'],
  ['<ul><li><input type="checkbox" checked> a<li><label><input type="checkbox">b</label></ul>', '- [x] a\n- [ ] b'],
  ['<ul><li><div class="checkbox checkbox-off"></div> <span>a</span></ul><p>☒ b', '- [ ] a\n\n- [x] b'],
  ['<nav><input type="checkbox">Menu</nav>', 'Menu'],
  ['<math><mfrac><mn>12</mn><mrow><mn>3</mn><mo>+</mo><mi>x</mi></mrow></mfrac></math>', '(12/(3+x))'],
  [
    '<math><semantics><mi>a</mi><annotation>\\alpha</annotation></semantics></math><span class="katex-html">α</span>',
    '\\alpha',
  ],
])('the page %s says %j', async (html, text) => {
  expect(await textOf('a.html', html)).toBe(text);
});

const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const relations = (xml) => ({ 'word/_rels/document.xml.rels': `<Relationships>${xml}</Relationships>` });

test('Word keeps struck text apart, with powers, equations, links and ticks', async () => {
  const fraction =
    '<m:oMath><m:f><m:num><m:r><m:t>7</m:t></m:r></m:num><m:den><m:r><m:t>8</m:t></m:r></m:den></m:f></m:oMath>';
  const formBox = (state) =>
    `<w:r><w:fldChar w:fldCharType="begin"><w:ffData><w:checkBox><w:default w:val="${state}"/></w:checkBox></w:ffData></w:fldChar></w:r><w:r><w:instrText>FORMCHECKBOX</w:instrText></w:r><w:r><w:fldChar w:fldCharType="end"/></w:r>`;
  const docx = docxOf(
    [
      run('Mon', '<w:strike/>') + run('day', '<w:strike/>') + run(' Friday, ') + run('next', '<w:dstrike/>'),
      `${run('10')}${run('-3', '<w:vertAlign w:val="superscript"/>')}${run(' and ')}${fraction}`,
      `<w:hyperlink r:id="a">${run('The ')}${run('shop', '<w:b/>')}</w:hyperlink><w:del><w:r><w:delText>gone</w:delText></w:r></w:del>`,
      ['☐ Pack'],
      formBox(1) + run(' Book'),
    ],
    relations(
      '<Relationship Id="a" Type="x/hyperlink" Target="https://example.org/?a=1&amp;b" TargetMode="External"/>',
    ),
  );
  expect((await textOf('a.docx', docx)).split('\n\n')).toEqual([
    '(struck out: Monday) Friday, (struck out: next)',
    '10^-3 and \\frac{7}{8}',
    '[The shop](https://example.org/?a=1&b)',
    '- [ ] Pack',
    '- [x] Book',
  ]);
});

test("Word's list numbers are those on its page, also where a style gives them", async () => {
  const level = (n, format, text, start) =>
    `<w:lvl w:ilvl="${n}"><w:start w:val="${start}"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbered = (n, id = 1) => `<w:numPr><w:ilvl w:val="${n}"/><w:numId w:val="${id}"/></w:numPr>`;
  const docx = docxOf(
    [
      ['Pay', 'Rule'],
      `<w:pPr>${numbered(1)}</w:pPr>${run('in cash')}`,
      `<w:pPr><w:pStyle w:val="Rule"/>${numbered(0, 0)}</w:pPr>${run('Also:')}`,
      ['Leave', 'Rule'],
    ],
    {
      'word/styles.xml': wordPart(
        'styles',
        `<w:style w:type="paragraph" w:styleId="Rule"><w:pPr>${numbered(0)}</w:pPr></w:style>`,
      ),
      'word/numbering.xml': wordPart(
        'numbering',
        `<w:abstractNum w:abstractNumId="0">${level(0, 'decimal', '%1.', 7)}${level(1, 'lowerLetter', '%2)', 1)}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>`,
      ),
    },
  );
  expect(await textOf('a.docx', docx)).toBe('7. Pay\n   - a) in cash\n\nAlso:\n\n8. Leave');
});

test("Word's footnotes, headers and footers follow the text", async () => {
  const docx = docxOf([`${run('Rent')}<w:r><w:footnoteReference w:id="2"/></w:r>`], {
    'word/footnotes.xml': wordPart('footnotes', `<w:footnote w:id="2"><w:p>${run('Monthly.')}</w:p></w:footnote>`),
    'word/header1.xml': wordPart('hdr', `<w:p>${run('Policy A-1')}</w:p>`),
    'word/header2.xml': wordPart('hdr', `<w:p>${run('Policy A-1')}</w:p>`),
    'word/footer1.xml': wordPart('ftr', `<w:p>${run('Call 0100')}</w:p>`),
  });
  expect(await textOf('a.docx', docx)).toBe('Rent[1]\n\n1. Monthly.\n\nPolicy A-1\n\nCall 0100');
});

test.each([
  [
    'a.odt',
    () => openDocumentOf('text', '<text:h text:outline-level="1">Tea</text:h><text:p>Café<text:s/>noir.</text:p>'),
  ],
  [
    'a.rtf',
    () => "{\\rtf1\\ansi\\ansicpg1252{\\fonttbl{\\f0 Arial;}}\\pard\\outlinelevel0 Tea\\par\\pard Caf\\'e9 noir.\\par}",
  ],
  [
    'a.tex',
    () => "\\documentclass{article}\\begin{document}\\section{Tea}\nCaf\\'e % unsaid\n\\emph{noir}.\\end{document}",
  ],
])('%s gives its words', async (name, content) => {
  expect(await textOf(name, content())).toMatch(/^(?:# )?Tea\n\nCafé noir\.$/);
});

test('slides and chapters are named, and come in their order', async () => {
  const slides = pptxOf(Array.from({ length: 11 }, (_, i) => [`Title ${i + 1}`, `Point ${i + 1}.`]));
  expect((await passageWith('Point 10.', 'a.pptx', slides)).part).toBe('Slide 10: Title 10');
  const page = '<draw:page><draw:frame><draw:text-box><text:p>Hello.</text:p></draw:text-box></draw:frame></draw:page>';
  expect((await passageWith('Hello', 'a.odp', openDocumentOf('presentation', page))).part).toMatch(/^Slide 1/);
  const book = epubOf(['<h1>Spring</h1><p>Sow.</p>', '<h1>Autumn</h1><ul><li>Reap<ul><li>barley</li></ul></li></ul>']);
  expect(await textOf('a.epub', book)).toBe('# Spring\n\nSow.\n\n# Autumn\n\n- Reap\n  - barley');
  expect((await passageWith('barley', 'a.epub', book)).part).toBe('Autumn');
});

const day = (text) => new Date(`${text}T00:00:00Z`);

test.each([
  ['a.xlsx', writeXlsx],
  ['a.ods', writeOds],
])('%s gives records, under a title, among empty rows and columns', async (name, write) => {
  const rows = [
    [null, 'Fuel log'],
    [],
    [null, 'Date', 'Litres', null, 'Note'],
    [null, day('2025-01-02'), 1.125, null, 'a|b'],
    [],
    [null, day('2025-02-03'), 0.1 + 0.2],
  ];
  const document = await read(
    name,
    await write({
      sheets: [
        { name: 'Car', rows },
        { name: 'Empty', rows: [] },
      ],
    }),
  );
  expect(document.text.trim()).toBe(
    '# Car\n\nFuel log\n\n| Date | Litres | Note |\n| --- | --- | --- |\n| 2025-01-02 | 1.125 | a\\|b |\n| 2025-02-03 | 0.3 |  |',
  );
  const [table] = readTables(name, document, []);
  expect(table.rows.map(({ date, numbers }) => [date.from, numbers[1]])).toEqual([
    ['2025-01-02', 1.125],
    ['2025-02-03', 0.3],
  ]);
});

test('a cell keeps the percent sign, currency or time that its format shows', async () => {
  const formats = ['0%', '#,##0.00 [$€-407]', '[$-407]0.0', 'h:mm', '[h]:mm:ss', 'yyyy-mm-dd hh:mm'];
  const values = [0.255, -1234.567, 2, 0.3125, 1.0625, 45_659.5];
  const cells = new Map(formats.map((numFmt, x) => [`1,${x}`, { value: values[x], style: { numFmt } }]));
  const xlsx = await writeXlsx({ sheets: [{ name: 'A', rows: ['abcdef'.split(''), values], cells }] });
  expect(await textOf('a.xlsx', xlsx)).toContain('| 25.5% | -€1234.567 | 2 | 07:30 | 25:30:00 | 2025-01-02 12:00 |');
});

test('an OpenDocument cell does too', async () => {
  const cell = (type, shown) =>
    `<table:table-cell office:value-type=${type}><text:p>${shown}</text:p></table:table-cell>`;
  const rows = [
    ['a', 'b', 'c'].map((name) => cell('"string"', name)),
    [
      cell('"percentage" office:value="0.25"', '25%'),
      cell('"currency" office:currency="EUR" office:value="3.5"', '3,50 €'),
      cell('"time" office:time-value="PT07H30M00S"', '07:30'),
    ],
  ];
  const xml = `<table:table table:name="A">${rows.map((row) => `<table:table-row>${row.join('')}</table:table-row>`).join('')}</table:table>`;
  expect(await textOf('a.ods', openDocumentOf('spreadsheet', xml))).toContain('| 25% | 3,50 € | 07:30 |');
});

test("a PDF's fields stand beside their labels, and its comments after its text", async () => {
  const field = (y, about, left = 200) => ({
    annotation: `/Subtype /Widget /T (f${y}) /Rect [${left} ${795 - y} ${left + 14} ${811 - y}] ${about}`,
  });
  const pdf = pdfOf([
    [
      [50, 100, 'Name:'],
      field(100, '/FT /Tx /V (R. Quill)'),
      [50, 120, 'Size:'],
      field(120, '/FT /Ch /Opt [[(s) (Small)] [(l) (Large)]] /V (l)'),
      [70, 140, 'Send post'],
      field(140, '/FT /Btn /V /Off /AP << /N << /Yes null /Off null >> >>', 50),
      field(160, '/FT /Tx /V (unseen) /F 2'),
      { annotation: '/Subtype /Highlight /Rect [0 0 9 9] /QuadPoints [0 9 9 9 0 0 9 0] /Contents (Too dear?)' },
    ],
  ]);
  expect((await textOf('a.pdf', pdf)).split('\n\n')).toEqual([
    'Name: | R. Quill',
    'Size: | Large',
    '☐ Send post',
    'Comment: Too dear?',
  ]);
});

test('right-to-left text is in reading order, with its ligatures and its Latin words', async () => {
  // Drawn from the left, "cba" is the word for peace, whose middle glyph is two letters.
  const letters = { a: 'س', b: 'لا', c: 'م', d: '\ufefb', e: 'و' };
  const pdf = pdfOf(
    [
      [
        [50, 100, 'de'],
        [70, 100, 'X'],
        [83, 100.5, 'Y'],
        [100, 100, 'cba'],
      ],
    ],
    '',
    letters,
  );
  expect(await textOf('a.pdf', pdf)).toBe('سلام X Y ولا');
});

test('a Word file that was written as a stream, around a workbook that does not compress, is read', async () => {
  const noise = createHash('shake256', { outputLength: 200_000 }).digest();
  const parts = unzipSync(docxOf([['Ends in May.']], { 'word/embeddings/a.xlsx': zipOf({ noise }) }));
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, bytes] of Object.entries(parts).toReversed()) {
    const entry = new ZipDeflate(name);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  expect(await textOf('a.docx', Buffer.concat(chunks))).toBe('Ends in May.');
});
