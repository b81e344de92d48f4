import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { parseClaims } from '../../electron/engine/answer/reply/claims';
import { WrittenAnswer } from '../../renderer/chat/written-answer';

/** The HTML of a reply, with each chip as (n). */
function render(reply, support = 'supported') {
  const sentences = parseClaims(reply, true).map(({ lead, text, numbers }) => {
    return {
      lead,
      text,
      support,
      reason: support === 'unsupported' ? 'Why' : undefined,
      citations: numbers.map((n) => ({ n, path: 'a.md', quote: '' })),
    };
  });
  return renderToStaticMarkup(<WrittenAnswer sentences={sentences} onOpen={() => {}} />)
    .replace(/<button.*?Source (\d+).*?<\/button>/g, '($1)')
    .replace(/^<div.*?>|<\/div>$|\n/g, '');
}

test.each([
  ['It is **red.** [1] It is old [2][3].', '<p>It is <strong>red.</strong>(1) It is old.(2)(3)</p>'],
  ['- a [1]\n- b [2]', '<ul><li>a(1)</li><li>b(2)</li></ul>'],
  ['```\na[1]\n```\n[2]', '<pre><code>a[1]</code></pre><p>(2)</p>'],
  [
    '| k |\n|---|\n| v [1] |',
    '<table><thead><tr><th>k </th></tr></thead><tbody><tr><td>v (1)</td></tr></tbody></table>',
  ],
])('puts the chips of %j in place', (reply, html) => {
  expect(render(reply)).toBe(html);
});

test('loads no image, runs no HTML and links only to the web', () => {
  const html = render('![alt](https://example.com/x.png) <img src=x onerror=go()> [a](javascript:go()) [b](file:///x)');
  expect(html).toBe('<p>alt &lt;img src=x onerror=go()&gt; a b</p>');
});

test('text cannot forge a chip', () => {
  expect(render('Real [1]. Fake \ufdd00\ufdd0 &#xFDD0;0&#xFDD0; here.').match(/\(1\)/g)).toHaveLength(1);
});

test('an unsupported sentence is marked, with its reason', () => {
  expect(render('It is blue [1].', 'unsupported')).toContain(
    '<span class="unsupported" title="Why">It is blue.</span>',
  );
});
