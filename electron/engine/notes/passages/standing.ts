import type { Span } from '../../../../shared/answer';
import type { NoteFacts } from '../facts/read-facts';
import { searchable } from '../../text/plain';
import { overlaps } from '../../text/spans';

/** Whose words a passage is, if it has any. A `footer` is known only from other notes, so it is never stored. */
export type Standing = 'own' | 'clipping' | 'quotation' | 'bookmark' | 'template' | 'empty' | 'footer';

/** Whether nothing has been filled in. */
export const isBlank = ({ standing }: { standing: Standing }): boolean =>
  standing === 'template' || standing === 'empty';

const CLIPPINGS = /^(?:web[ -]?)?clip(?:ping)?s?$|^(?:readwise|omnivore|instapaper|kindle|highlights)$/i;
const WEB_LINK = /\[[^[\]\n]{0,300}\]\(https?:[^()\s]{0,2000}\)|https?:\/\/\S+/g;
// Short headings, views of other files, and properties or boxes that were never filled in.
const SCAFFOLD =
  /^[ \t-]*(?:#{1,6}(?: [^\s\d]+){1,3}|[\w -]+::? ?(?:\[\])?|\[.\])[ \t]*\r?$|!\[\[[^[\]]+\.base\b[^[\]]*\]\]/gm;
// A label of a word or two, as in "Docs: <link>".
const LETTERS_BESIDE_LINK = 12;

const lettersIn = (text: string): number => text.replace(/[^\p{L}\p{N}\p{So}]/gu, '').length;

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

export function standingOf(
  text: string,
  span: Span,
  { templates, quotations }: NoteFacts,
  inClipping: boolean,
): Standing {
  const middle = (span.start + span.end) / 2;
  if (templates.some(({ start, end }) => start <= middle && middle < end)) return 'template';
  const body = searchable(text).replace(SCAFFOLD, '');
  const letters = lettersIn(body);
  if (letters === 0) return text.includes('((') ? 'own' : 'empty';
  if (inClipping) return 'clipping';
  const quoted = quotations
    .filter((quotation) => overlaps(quotation, span))
    .map(({ start, end }) => text.slice(Math.max(0, start - span.start), end - span.start));
  if (lettersIn(quoted.join('')) > letters / 2) return 'quotation';
  // An address is long however little it says, so what counts is how much is left beside the links.
  const links = body.match(WEB_LINK)?.length ?? 0;
  return lettersIn(body.replace(WEB_LINK, '')) < links * LETTERS_BESIDE_LINK ? 'bookmark' : 'own';
}
