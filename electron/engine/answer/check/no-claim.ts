import { claimKeys, keysIn } from '../../text/claim-keys';
import { plain } from '../../text/plain';
import type { Claim } from '../reply/claims';
import type { Source } from '../source';

const COURTESY =
  /^(?:let me know|i hope|hope th|feel free|please let|would you like|in (?:short|summary|other words)\W*$)/i;

/** A courteous opening can still lead to a claim, which shows in a number or in words of the notes beyond the question's. */
function isCourtesy(sentence: string, sources: Source[], hints: string[]): boolean {
  if (!COURTESY.test(sentence)) return false;
  const inNotes = keysIn(sources.map(({ text }) => text).join('\n'));
  const rest = claimKeys(sentence.replace(COURTESY, '')).filter((key) => !hints.includes(key));
  const fromNotes = rest.filter((key) => inNotes.has(key));
  return !/\d/.test(sentence) && fromNotes.length * 2 < Math.max(1, rest.length);
}

/** Whether a sentence only introduces, joins or closes the others. */
export function claimsNothing({ lead, text, isTableHeader }: Claim, sources: Source[], hints: string[]): boolean {
  const sentence = plain(text);
  const isHeading = /#\s+$/.test(lead);
  const introduces = (isHeading || /[:：]$/.test(sentence)) && !/\d/.test(sentence);
  const asks = /[?？]$/.test(sentence);
  return (
    isTableHeader || introduces || asks || claimKeys(sentence).length === 0 || isCourtesy(sentence, sources, hints)
  );
}
