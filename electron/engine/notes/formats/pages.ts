import type { Whereabouts } from '../../../../shared/answer';
import type { Block, Document } from './document';

/** A paragraph as it is printed. */
export interface Printed extends Whereabouts {
  lines: string[];
}

/** Joins lines, mending broken words. `compounds` are those that the document writes with a hyphen in mid-line. */
function joinLines(lines: string[], compounds: Set<string>): string {
  return lines
    .join('\n')
    .replace(/(?<!\p{L})(\p{L}+)[-‐\u00ad]\n(\p{L}+)/gu, (_, head: string, tail: string) =>
      /^\p{Lu}/u.test(tail) || compounds.has(`${head}-${tail}`.toLowerCase()) ? `${head}-${tail}` : head + tail,
    )
    .replace(/(?<=[\u3000-\u9fff，])\n(?=[\u3000-\u9fff])/g, '')
    .replaceAll('\n', ' ');
}

/** The text of printed pages, with a block for each paragraph. */
export function pagedDocument(paragraphs: Printed[]): Document {
  const allLines = paragraphs.flatMap(({ lines }) => lines);
  const compounds = new Set(allLines.flatMap((line) => line.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu) ?? []));
  const blocks: Block[] = [];
  let text = '';
  for (const { lines, ...whereabouts } of paragraphs) {
    const start = text.length;
    text += `${joinLines(lines, compounds)}\n\n`;
    blocks.push({ kind: 'prose', start, end: text.length, outline: [], ...whereabouts });
  }
  return { text, blocks };
}
