import { withPlainLineEnds } from '../../../../shared/line-ends';
import type { Block, Document } from './document';

export function readPlainText(text: string): Document {
  const blocks: Block[] = [];
  let start = 0;
  for (const gap of withPlainLineEnds(text).matchAll(/\n[^\S\n]*\n|$/g)) {
    blocks.push({ kind: 'prose', start, end: gap.index, outline: [] });
    start = gap.index + gap[0].length;
  }
  return { text, blocks };
}
