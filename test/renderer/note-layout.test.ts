import * as fc from 'fast-check';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, test } from 'vitest';
import { layOut } from '../../renderer/source/layout/lay-out';
import { toReact } from '../../renderer/source/to-react';
import { noteText } from '../support/note-arbitraries';

/** Every section as HTML, with the part between « and » cited. */
async function sectionsOf(note, syntax = 'markdown', part) {
  const quote = note.includes('«') ? { start: note.indexOf('«'), end: note.indexOf('»') - 1 } : undefined;
  const layout = await layOut(note.replace(/[«»]/g, ''), syntax, part);
  return layout.sections.map((_, i) =>
    renderToStaticMarkup(toReact(layout.draw(i, { quote }), {})).replaceAll(' dir="auto"', ''),
  );
}
const drawn = async (...args) => (await sectionsOf(...args)).join('');
const marksIn = (html) => Array.from(html.matchAll(/<mark>(.*?)<\/mark>/gs), ([, words]) => words).join('|');
const wordsIn = (html) => html.replace(/<[^>]*>/g, '');
const FILLER = 'Nothing much happened on this day.\n\n'.repeat(500);

test.each([
  ['One. «One.» One.', 'One.'],
  ['> a a\r\n> «a b» a', 'a b'],
  ['A \\* &amp; &copy; «b» c', 'b'],
  ['Mail a@example.com «now» or later', 'now'],
  ['- a\n\n  ```js\n  js\n  «s = 1»\n  ```', 's = |1'],
  ['> ```py\n> a = 1\n> «return» b\n> ```', 'return'],
  ['See «[[A|b]] and» c', 'b| and'],
  ['---\na: 1\n«by:\n  - "[[Ann]]"»\n---', 'by|Ann'],
  ['## Week\nid:: 1\n\t- a\n\t\t«- b»', 'b'],
  ['---\r«by: Ann»\r---\rWords', 'by|Ann'],
  ['🎉 «🎉» x', '🎉'],
  ['---\n---\n«Prose.»\n\n---\nMore', 'Prose.'],
  ['a %%the «code is 4»%% b', 'code is 4'],
  ['%%\nOne.\n\n«Two.»\n%%', 'Two.'],
  ['a %%One.\n\n# «Two.»\n\nThree.%% b', 'Two.'],
  ['a %%One.\n\nTwo.%% «b»', 'b'],
  ['<!-- «aside» -->', 'aside'],
  ['a^[an «aside»] b', 'aside'],
  ['[^unused]: «Still here.»', 'Still here.'],
  ['> [!tip] «Title»\n> Body', 'Title'],
  ['- [x] «Paid»', 'Paid'],
])('in %j the mark is %j', async (note, mark) => {
  expect(marksIn(await drawn(note))).toBe(mark);
});

test('a comment of many sections is hidden in all of them', async () => {
  expect(wordsIn(await drawn(`Before %%${FILLER}%% after`))).toBe('Before  after');
});

describe('Markdown is drawn as Obsidian draws it', () => {
  test.each([
    ['==a *b*== and a == b', '<p><span class="highlight">a <em>b</em></span> and a == b</p>'],
    ['a %%b%% c\n\n%%\nd\n\ne\n%%\nf', '<p>a  c</p><p>f</p>'],
    ['a %%b\n\n# c\n\n```\nd%% e', '<p>a  e</p>'],
    ['a %%b\r\n\r\nc\r\n%%\r\n\r\nd %%e\r\n\r\nf%%', '<p>a  </p><p>d </p>'],
    ['- a %%b\n- c\n%%\n- d', '<ul><li><p>a </p></li><li><p>d</p></li></ul>'],
    ['%%a%% b %%c\n\nd%%', '<p> b </p>'],
    ['Never %% closed\n\nb', '<p>Never %% closed</p><p>b</p>'],
    ['`%%` a\n\nb \\%% c\n\nd %%e%%', '<p><code>%%</code> a</p><p>b %% c</p><p>d </p>'],
    ['~~~\n5 %% 2\n~~~\n\na %%b\n\nc%%', '<pre><code>5 %% 2</code></pre><p>a </p>'],
    ['From $5 to $10, or $5-$6.', '<p>From $5 to $10, or $5-$6.</p>'],
    ['From 5$ to 6$.', '<p>From 5$ to 6$.</p>'],
    ['`$a$ ==b== [[c]]`', '<p><code>$a$ ==b== [[c]]</code></p>'],
    ['#home/boiler #12 a#b', '<p><span class="note-tag">#home/boiler</span> #12 a#b</p>'],
    ['Words ^ab\n\n^table-1', '<p>Words </p>'],
    ['[just brackets] [^none]', '<p>[just brackets] [^none]</p>'],
    ['<b onclick="x">a</b><br>', '<p>&lt;b onclick=&quot;x&quot;&gt;a&lt;/b&gt;<br/></p>'],
    ['![[a.png|100]]', '<p><note-image src="a.png" alt="a.png" width="100"></note-image></p>'],
    ['![dial|64x48](a.png)', '<p><note-image src="a.png" alt="dial" width="64" height="48"></note-image></p>'],
    ['![[Note#A]]', '<p><note-embed target="Note#A"></note-embed></p>'],
    ['[[Note#A#B]]', '<p><note-link target="Note#A#B">Note › A › B</note-link></p>'],
    ['- [-] a', '<ul><li class="task" data-task="-"><note-task sign="-"></note-task><p>a</p></li></ul>'],
    [
      '- a\n## H\n\t- b\n\t\t- c',
      '<ul><li><p>a</p></li></ul><h2> H</h2><ul><li><p>b</p><ul><li><p>c</p></li></ul></li></ul>',
    ],
    ['```\n\t- a\n```', '<pre><code>\t- a</code></pre>'],
    ['^^a^^', '<p><span class="highlight">a</span></p>'],
    [
      'see www.example.com or é a.b@example.com',
      '<p>see <a href="https://www.example.com">www.example.com</a> or é <a href="mailto:a.b@example.com">a.b@example.com</a></p>',
    ],
    [`${'word '.repeat(20)} \nnext`, `<p>${'word '.repeat(20).trim()}<br/>next</p>`],
    ['3. a\n3. b', '<ol start="3"><li><p>a</p></li><li><p>b</p></li></ol>'],
  ])('%j', async (note, html) => {
    expect(await drawn(note)).toBe(html);
  });

  test('maths keeps every character, and a formula that cannot be read is shown as typed', async () => {
    const formulas = (html) => Array.from(html.matchAll(/x-tex">(.*?)</gs), ([, tex]) => tex.trim());
    expect(formulas(await drawn('$a_1 * b_2$ and $$c$$\n$$\nd\n- e\n\n= f\n$$\n> $$\n> g\n> $$'))).toEqual([
      'a_1 * b_2',
      'c',
      'd\n- e\n\n= f',
      'g',
    ]);
    expect(await drawn('So «$x$» is')).toContain('<mark><span class="katex">');
    expect(wordsIn(await drawn('$\\nonsense{1}$'))).toBe('$\\nonsense{1}$');
    expect(await drawn('$\\href{https://example.com}{a}$')).not.toContain('href=');
  });

  test('a callout has a look and a title, and a folded one opens for the cited words', async () => {
    expect(await drawn('> [!HINT]\n> Body')).toMatch(/^<div class="callout" data-look="tip">.*Hint.*<p>Body<\/p>/);
    expect(await drawn('> [!faq]- Why *so*?\n> Body')).toMatch(/^<details [^>]*"question"><summary.*Why <em>so/);
    expect(await drawn('> [!faq]- Why?\n> > [!note]-\n> > «Body»')).toMatch(/open="".*open="".*<mark>/);
    expect(await drawn('> [!faq]+ Why?\n> | a |\n> |-|\n> | b |')).toMatch(/open="".*<td>b/);
  });

  test('a table keeps its empty cells, alignment and escaped bars', async () => {
    expect(await drawn('| a | b | c |\n|-|-:|-|\n| | `x \\| y` | [[N\\|n]] |')).toContain(
      '<tr><td></td><td style="text-align:right"><code>x | y</code></td><td><note-link target="N">n</note-link></td></tr>',
    );
  });

  test('code is coloured by its language', async () => {
    expect(await drawn('```python\nreturn x\n```')).toContain('<span class="hljs-keyword">return</span> x');
    expect(await drawn('```unknown\nreturn x\n```')).toBe('<pre><code>return x</code></pre>');
  });
});

describe('the length of a note changes nothing', () => {
  test('footnotes and reference links reach across it', async () => {
    const html = await drawn(
      `A[^b] [site][s] B^[Inline.]\n\n[^b]: First.\n\n    More.\n\n${FILLER}End.\n\n[S]: https://example.com`,
    );
    expect(html).toMatch(/^<p>A<sup><note-footnote[^>]*>1<.*<a href="https:\/\/example.com">site<\/a> B<sup>.*?>2</);
    expect(html).toMatch(/End\.<\/p><ol[^>]*start="1"><li><p>First.<\/p><p>More.<\/p>.*start="2"><li><p>Inline.<\/p>/);
  });

  test('a list, table, quotation or code block goes on in the next section', async () => {
    const long = async (opening, line) => (await sectionsOf(opening + line.repeat(3000))).at(-1);
    expect(await long('| a |\n|-|\n', '| *row* |\n')).toMatch(/<th>a<\/th>.*<td><em>row/);
    expect(await long('- top\n', '  - inner\n')).toMatch(/^<ul><li class="continued"><ul><li><p>inner/);
    expect(await long('> [!tip]\n', '> Words.\n>\n')).toMatch(/^<div class="callout" data-look="tip"><p>Words/);
    expect(await long('```\n', '# line\n\n')).toMatch(/^<pre><code>\s*# line/);
    const [, start, items] = /^<ol start="(\d+)">(.*)/.exec(await long('', '1. item\n'));
    expect(Number(start) + items.match(/<li>/g).length - 1).toBe(3000);
  });

  test('a part of it has only its own footnotes', async () => {
    expect(wordsIn(await drawn('A[^1]\n\nB[^2]\n\n[^1]: One\n[^2]: Two', 'markdown', { start: 7, end: 13 }))).toBe(
      'B1Two',
    );
  });

  test('what is nested too deeply is shown as it is written', async () => {
    expect(marksIn(await drawn(`${'> '.repeat(4000)}«deep»`))).toBe('deep');
  });
});

describe('Org is drawn as Org', () => {
  test.each([
    [
      '/i/ *b* _u_ +s+ =c *d*= ~v~',
      '<p><em>i</em> <strong>b</strong> <u>u</u> <del>s</del> <code>c *d*</code> <code>v</code></p>',
    ],
    ['/usr/bin/env 2*3*4 a_b_c `x`', '<p>/usr/bin/env 2*3*4 a_b_c `x`</p>'],
    ['#+TITLE: T\n#+STARTUP: fold\n# a comment\nWords', '<h1>T</h1><p>Words</p>'],
    ['#+begin_quote\nA /b/\n\nC\n#+end_quote\nD', '<blockquote><p>A <em>b</em></p><p>C</p></blockquote><p>D</p>'],
    ['#+BEGIN_SRC text :x y\n/a/\n#+END_SRC', '<pre><code>/a/\n</code></pre>'],
    ['- a\n  - b\n* H', '<ul><li><p>a</p><ul><li><p>b</p></li></ul></li></ul><h2>H</h2>'],
    ['** TODO Call :home:', '<h3><span class="keyword open">TODO</span> Call <span class="note-tag">home</span></h3>'],
    ['#+TODO: READ | FILED(f)\n* FILED A', '<h2><span class="keyword done">FILED</span> A</h2>'],
    [
      '[[*Rates]] [[file:b.org][/b/]]',
      '<p><note-link target="*Rates">Rates</note-link> <note-link target="file:b.org"><em>b</em></note-link></p>',
    ],
    ['[[file:a.png]]', '<p><note-image src="a.png" alt="a.png"></note-image></p>'],
    ['* A\n:PROPERTIES:\n:ID: 1\n:END:\nSee «now».', '<h2>A</h2><p>See <mark>now</mark>.</p>'],
  ])('%j', async (note, html) => {
    expect(await drawn(note, 'org')).toBe(html);
  });

  test('tables, footnotes and a cited comment', async () => {
    expect(await drawn('| a | b |\n|---+---|\n|   | «2» |', 'org')).toContain(
      '<thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td></td><td><mark>2</mark></td></tr></tbody>',
    );
    expect(wordsIn(await drawn('A[fn:x] B[fn::Two]\n\n[fn:x] One', 'org'))).toBe('A1 B2OneTwo');
    expect(marksIn(await drawn('# the «code»', 'org'))).toBe('code');
  });
});

test("a document has headings, lists and tables, and keeps its author's own signs", async () => {
  const html = await drawn(
    '# Lease\n\n*Note* $a$ [[b]] <i> 2_3_\n\n> 5 kg\n\n4. Pets\n\n| a | b |\n| --- | --- |\n| x\\|y | «z» |',
    'document',
  );
  expect(html).toMatch(/^<h1> ?Lease<\/h1><p>\*Note\* \$a\$ \[\[b\]\] &lt;i&gt; 2_3_<\/p><p>&gt; 5 kg<\/p>/);
  expect(html).toContain('<li value="4"><p>Pets');
  expect(html).toContain('<td>x|y</td><td><mark>z</mark></td>');
});

describe('CSV is a table', () => {
  test.each([',', ';', '\t', '|'])('with %j between cells, a title, quotes and CRLF', async (separator) => {
    const rows = ['Costs,,', '', 'Item,Note,Price', 'Tea,,3', '«Pan,"a ""big""\r\none",20»', 'Cup,x,4', ''];
    const [title, header, body] = await sectionsOf(rows.join('\r\n').replaceAll(',', separator), 'delimited');
    expect(wordsIn(title).trim()).toBe('Costs');
    expect(header).toBe('<tr><th>Item</th><th>Note</th><th class="number">Price</th></tr>');
    const cited = /<tr class="cited">(.*?)<\/tr>/s.exec(body)[1];
    expect(cited.split('</td>').map(wordsIn)).toEqual(['Pan', 'a &quot;big&quot; \none', '20', '']);
    expect(body.match(/<tr/g)).toHaveLength(3);
  });

  test("without Excel's line about the separator, or a column after a closing one", async () => {
    expect(await drawn('sep=;\r\na;b;\r\nc;d;\r\ne;f;\r\n', 'delimited')).toMatch(
      /^<tr><th>a<\/th><th>b<\/th><\/tr><tr><td>c/,
    );
  });

  test('unless a row is too large to draw', async () => {
    expect(await drawn(`a,b\n${'x'.repeat(60_000)},«y»`, 'delimited')).toMatch(/^<div class="note-text">.*<mark>y/s);
  });
});

test('any text is drawn in small sections, and words after it are marked once', async () => {
  const syntaxes = fc.constantFrom('markdown', 'org', 'document', 'delimited', 'plain');
  const property = fc.asyncProperty(noteText, syntaxes, async (piece, syntax) => {
    const text = `${piece.repeat(20)}\n\n\n«zeppelin»`;
    expect(marksIn(await drawn(text, syntax))).toBe('zeppelin');
    const { sections } = await layOut(text, syntax);
    expect(sections.filter(({ start, end }) => end - start > 55_000)).toEqual([]);
  });
  await fc.assert(property, { seed: 4, numRuns: 300 });
});
