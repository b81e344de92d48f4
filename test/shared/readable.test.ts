import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readable } from '../../shared/readable';

test.each([
  ['Run `cat log | grep error` first.', 'Run cat log | grep error first.'],
  ['Pass `**kwargs**`, `[[x]]`, `a[0](b)` or ``a ` b``.', 'Pass **kwargs**, [[x]], a[0](b) or a ` b.'],
  ['```sh\n# list\n- a | b\nid:: 7\n```\nThen **go**.', '# list - a | b id:: 7 Then go.'],
  ['- ~~~\r\n  ==x== `y`\r\n  ~~~\r\n', '==x== `y`'],
  ['```\n# cut off', '# cut off'],
  ['#+BEGIN_SRC sh\n* a | b\n#+END_SRC', '* a | b'],
  ['Tea | coffee, and |x| is 3, or 4|', 'Tea | coffee, and |x| is 3, or 4|'],
  ['|x| is its size', '|x| is its size'],
  ['A lone ` stays', 'A lone ` stays'],
  ['| a | b |\r\n|---|:-:|\r\n|1|`x \\| y`|', 'a · b 1 · x | y'],
  ['a | b\n--|--\n1 | 2\n\nThis | that', 'a · b 1 · 2 This | that'],
  ['| [[Note|alias]] | 2 |', 'alias · 2'],
  ['Buy paint %%ask Jo first%% today.\n%%\nDraft\n%%', 'Buy paint ask Jo first today. Draft'],
  [
    'It holds 40 l[^1], they say[^maker-2]: enough.\n\n[^1]: The manual.',
    'It holds 40 l, they say: enough. The manual.',
  ],
  ['> [!tip] Bleed it\n> Use the key.', 'tip: Bleed it Use the key.'],
  ['> > [!WARNING]-\r\n> > Hot', 'WARNING: Hot'],
  ['![[a.png|100]] ![[b.png|30x20]] ![[c.png|The shed|100]] ![Gate|50](d.png)', 'a.png b.png The shed Gate'],
  ['| ![[a.png\\|100]] | [[Room|101]] |', 'a.png · 101'],
  ['$5 or $6, 5% off, $x^2$, $$a_1$$, `%% [^1] [!tip]`', '$5 or $6, 5% off, $x^2$, $$a_1$$, %% [^1] [!tip]'],
  ['\ufdd10\ufdd2 `a`', '0 a'],
])('%j reads as %j', (text, read) => {
  expect(readable(text)).toBe(read);
});

test('whatever is inside code keeps its characters', async () => {
  const piece = fc.constantFrom('|', ' | ', '**', '[[', ']]', '[a](b)', '==', '~~', '# ', '- ', 'id:: ', '$1', 'x');
  const codes = fc.array(piece, { minLength: 1 }).map((pieces) => `a${pieces.join('')}z`.replace(/ +/g, ' '));
  const property = fc.property(codes, (code) => {
    expect(readable(`Use **\`${code}\`** here`)).toBe(`Use ${code} here`);
    expect(readable(`\`\`\`\n${code}\n\`\`\``)).toBe(code);
  });
  await fc.assert(property, { seed: 1 });
});
