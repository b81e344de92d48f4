import type { Span } from '../../../shared/answer';
import type { NoteFacts } from '../facts/read-facts';
import { searchable } from '../text/plain';

/** Whose words a passage is, if it has any. A `footer` is known only from other notes, so it is never stored. */
export type Standing = 'own' | 'clipping' | 'quotation' | 'bookmark' | 'template' | 'empty' | 'footer';

/** Whether nothing has been filled in. */
export const isBlank = ({ standing }: { standing: Standing }): boolean =>
  standing === 'template' || standing === 'empty';

const CLIPPINGS = /^(?:web[ -]?)?clip(?:ping)?s?$|^(?:readwise|omnivore|instapaper|kindle|highlights)$/i;
const WEB_LINK = /\[[^[\]\n]{0,300}\]\(https?:[^()\s]{0,2000}\)|https?:\/\/\S+/g;
// A callout is the writer's own aside.
const QUOTED_LINES = /(?:^[ \t-]*>.*\r?\n?)+|#\+begin_quote[^]*?(?:#\+end_quote|$(?![^]))/gim;
// Short headings, views of other files, and properties or boxes that were never filled in.
const SCAFFOLD =
  /^[ \t-]*(?:#{1,6}(?: [^\s\d]+){1,3}|[\w -]+::? ?(?:\[\])?|\[.\])[ \t]*\r?$|!\[\[[^[\]]+\.base\b[^[\]]*\]\]/gm;
// A label of a word or two, as in "Docs: <link>".
const LETTERS_BESIDE_LINK = 12;

const lettersIn = (text: string): number => text.replace(/[^\p{L}\p{N}\p{So}]/gu, '').length;

/** The lines that quote someone. */
export function quotedIn(text: string): string {
  return (text.match(QUOTED_LINES) ?? []).filter((lines) => !/^[\s>-]*\[!(?!quote|cite)/i.test(lines)).join('');
}

export function isClipping(notePath: string, { facts }: NoteFacts): boolean {
  const has = (pattern: RegExp): boolean => facts.some(({ kind, key }) => kind === 'property' && pattern.test(key));
  const labels = facts.flatMap(({ kind, key, value }) =>
    kind === 'tag' ? key : /^(?:categor|type)/.test(key) ? value : [],
  );
  return (
    [...notePath.split('/').slice(0, -1), ...labels].some((label) => CLIPPINGS.test(label)) ||
    (has(/^authors?$/) && has(/^(?:source|clipped)$/))
  );
}

export function standingOf(text: string, span: Span, templates: Span[], inClipping: boolean): Standing {
  const middle = (span.start + span.end) / 2;
  if (templates.some(({ start, end }) => start <= middle && middle < end)) return 'template';
  const body = searchable(text).replace(SCAFFOLD, '');
  const letters = lettersIn(body);
  if (letters === 0) return text.includes('((') ? 'own' : 'empty';
  if (inClipping) return 'clipping';
  if (lettersIn(quotedIn(body)) > letters / 2) return 'quotation';
  // An address is long however little it says, so what counts is how much is left beside the links.
  const links = body.match(WEB_LINK)?.length ?? 0;
  return lettersIn(body.replace(WEB_LINK, '')) < links * LETTERS_BESIDE_LINK ? 'bookmark' : 'own';
}
