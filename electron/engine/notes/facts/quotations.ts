import { spanOf, type Fact } from './fact';

const QUOTED_LINES = /(?:^[ \t-]*>.*\r?\n?)+|#\+begin_quote[^]*?(?:#\+end_quote|$(?![^]))/gim;
// A callout is written like a quotation, but is the writer's own aside unless its type says otherwise.
const OWN_CALLOUT = /^[\s>-]*\[!(?!quote|cite)/i;

/** The blocks that quote someone else. It takes the whole note, since only a callout's first line says what it is. */
export function quotationsIn(text: string): Fact[] {
  return Array.from(text.matchAll(QUOTED_LINES))
    .filter(([lines]) => !OWN_CALLOUT.test(lines))
    .map((match) => ({ kind: 'quotation', key: '', value: '', ...spanOf(match) }));
}
