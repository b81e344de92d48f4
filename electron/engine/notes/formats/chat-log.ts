import { readDayColumn } from '../records/day-column';
import type { Block } from './document';

const DAY = String.raw`\d{1,4}[-/.] ?\d\d?[-/.] ?\d{1,4}`;
const TIME = String.raw`\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[\p{L}.\s]{2,6}?)?`;
// Android writes "14/03/2026, 18:41 - Noor: ", and iOS "[14/03/2026, 18:41:07] Noor: ".
const MESSAGE = new RegExp(String.raw`^[\u200e\u200f]?\[?(${DAY})[.,]{0,2}\s${TIME}(?:\]|\s[-–])\s`, 'gmu');
// A note that only quotes a chat further down is no chat.
const TITLE_CHARS = 200;

/** The messages of an exported chat, each with its day. Undefined for any other text. */
export function chatBlocks(source: string): Block[] | undefined {
  const messages = Array.from(source.matchAll(MESSAGE));
  const [first] = messages;
  if (!first || first.index > TITLE_CHARS || messages.length < 2) return undefined;
  const { days, unsettled } = readDayColumn(messages.map(([, day = '']) => day));
  const blocks = messages.map(({ index }, i): Block => ({
    kind: 'prose',
    start: index,
    end: messages[i + 1]?.index ?? source.length,
    outline: [],
    written: unsettled ? undefined : days[i],
  }));
  return [{ kind: 'prose', start: 0, end: first.index, outline: [] }, ...blocks];
}
