import { parser } from '@lezer/markdown';
import type { Span } from '../../../../shared/answer';

export interface Marker {
  /** Where it stood in the text that is left. */
  at: number;
  numbers: number[];
}

const NUMBER = String.raw`(?:(?:source|note)s?:? ?)?\^?\d{1,3}`;
const MARKER = new RegExp(
  String.raw`[ \t]*[[【] ?(${NUMBER}(?: ?(?:,? ?and|[,;，、–-]) ?${NUMBER})*) ?[\]】](?!\()`,
  'gi',
);
const HALF_MARKER = /[ \t]*[[【](?:[\d ,;，、–^-]|s(?:o(?:u(?:r(?:c(?:es?)?)?)?)?)?(?![a-z]))*$/i;
// Here the marker is a word of the sentence, which would break without one.
const BEFORE_NOUN = /\b(?:according to|based on|(?:stated|mentioned|described|shown|found) in)$/i;

/** Code spans and blocks. While text still arrives, an open backtick counts as code too. */
export function codeSpans(text: string, finished: boolean): (Span & { isBlock: boolean })[] {
  const spans: (Span & { isBlock: boolean })[] = [];
  parser.parse(text).iterate({
    enter({ name, from, to }) {
      if (/^(?:InlineCode|FencedCode|CodeBlock)$/.test(name)) {
        spans.push({ start: from, end: to, isBlock: name !== 'InlineCode' });
      }
    },
  });
  const open = text.indexOf('`', Math.max(spans.at(-1)?.end ?? 0, text.lastIndexOf('\n')));
  return finished || open < 0 ? spans : [...spans, { start: open, end: text.length, isBlock: false }];
}

function numbersIn(list: string): number[] {
  return Array.from(list.matchAll(/(\d+)(?: ?[–-] ?(\d+))?/g)).flatMap(([, first, last = first]) =>
    Array.from({ length: Math.max(1, Number(last) - Number(first) + 1) }, (_, i) => Number(first) + i),
  );
}

/** Takes the citation markers out of a reply. Code stays as it is, and so do brackets copied from `quoted`, such as argv[1]. */
export function extractMarkers(reply: string, finished: boolean, quoted: string): { text: string; markers: Marker[] } {
  const code = codeSpans(reply, finished);
  const inCode = (at: number): boolean => code.some(({ start, end }) => at >= start && at < end);
  const markers: Marker[] = [];
  let text = '';
  let from = 0;
  for (const { 0: whole, 1: list = '', index } of reply.matchAll(MARKER)) {
    // Sources count from 1, so a[0] is an index even outside backticks.
    const isIndex = whole === '[0]' && /[\w\])]/.test(reply.charAt(index - 1));
    const word = /\w+$/.exec(reply.slice(Math.max(0, index - 40), index))?.[0];
    if (isIndex || (word && quoted.includes(word + whole)) || inCode(index + whole.length - 1)) continue;
    text += reply.slice(from, index);
    if (BEFORE_NOUN.test(text.slice(-20))) text += ' the note';
    markers.push({ at: text.length, numbers: numbersIn(list) });
    from = index + whole.length;
  }
  const rest = reply.slice(from);
  return { text: text + (finished || inCode(reply.length - 1) ? rest : rest.replace(HALF_MARKER, '')), markers };
}
