import type { ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';
import type { Syntax } from '../syntax';
import { layOutDelimited } from './delimited-layout';
import type { Layout } from './layout';
import { layOutMarkup } from './markup-layout';
import { drawPlain, layOutPlain } from './plain-layout';

// Far deeper than any outline or formula, and far from what overflows the page's stack.
const MAX_DEPTH = 200;

function isTooDeep(nodes: ElementContent[], depth = 0): boolean {
  return depth > MAX_DEPTH || nodes.some((node) => node.type === 'element' && isTooDeep(node.children, depth + 1));
}

/** For `catch`: gives nothing if the stack ran out. */
function unlessOverflow(error: unknown): undefined {
  if (!(error instanceof RangeError)) throw error;
}

/** Lays out a note, or `part` of it. What is nested too deeply to be drawn is shown as it is written. */
export async function layOut(
  text: string,
  syntax: Syntax,
  part: Span = { start: 0, end: text.length },
): Promise<Layout> {
  if (syntax === 'plain') return layOutPlain(text, part);
  if (syntax === 'delimited') return layOutDelimited(text) ?? layOutPlain(text, part);
  const layout = await layOutMarkup(text, syntax, part).catch(unlessOverflow);
  if (!layout) return layOutPlain(text, part);
  return {
    sections: layout.sections,
    draw(index, highlights) {
      try {
        const nodes = layout.draw(index, highlights);
        if (!isTooDeep(nodes)) return nodes;
      } catch (error) {
        unlessOverflow(error);
      }
      return drawPlain(text, layout.sections[index] ?? part, highlights);
    },
  };
}
