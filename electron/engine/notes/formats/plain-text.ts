import { withPlainLineEnds } from '../../../../shared/line-ends';
import { isTodoList } from '../facts/todo-txt';
import { chatBlocks } from './chat-log';
import type { Block, Document } from './document';
import { clippingBlocks } from './kindle-clippings';

/** Takes the text with plain line ends. */
export function blocksBetween(source: string, gaps = /\n[^\S\n]*\n|$/g): Block[] {
  const blocks: Block[] = [];
  let start = 0;
  for (const gap of source.matchAll(gaps)) {
    blocks.push({ kind: 'prose', start, end: gap.index, outline: [] });
    start = gap.index + gap[0].length;
  }
  return blocks;
}

/** Text is read by its paragraphs, unless a program wrote it in a shape of its own. */
export function readPlainText(text: string, file: string): Document {
  const source = withPlainLineEnds(text);
  if (isTodoList(file, source)) return { text, blocks: blocksBetween(source, /\n|$/g) };
  return { text, blocks: chatBlocks(source) ?? clippingBlocks(source) ?? blocksBetween(source) };
}
