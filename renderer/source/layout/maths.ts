import type { ElementContent } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { renderToString } from 'katex';

// A formula may not ask for a rule or a gap larger than this.
const MAX_SIZE_EM = 50;

/** Gives a tree and not HTML, since the page's policy refuses style attributes that come as text. */
export function typeset(tex: string, isDisplayed: boolean): ElementContent | undefined {
  try {
    const html = renderToString(tex, { displayMode: isDisplayed, strict: 'ignore', maxSize: MAX_SIZE_EM });
    return fromHtml(html, { fragment: true }).children.find((node) => node.type === 'element');
  } catch {
    // The reader sees a formula that KaTeX cannot read as it was typed.
    return undefined;
  }
}
