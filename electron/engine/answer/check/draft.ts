// A message holds more than facts. This keeps its greetings, its request and its gaps from being marked as unsupported.
import type { Sentence } from '../../../../shared/answer';
import { valuesIn } from '../../evidence/look-up/weigh/values';
import { courtesyChance } from '../../plan/intent/classify';
import { claimKeys, keysIn } from '../../text/claim-keys';
import { plain } from '../../text/plain';
import { terms } from '../../text/terms';
import type { Claim } from '../reply/claims';
import type { Source } from '../source';

// Such as "[date]". A source's number and a link's text are no gaps.
const GAP = /(?<!\[)\[\p{L}[^[\]\n]{1,60}\](?![(\]])/gu;
// Only a greeting or a closing ends its line with a comma.
const SALUTATION = /^\D{1,60},$/;
const LIKELY = 0.5;
// With less than this share of its words from the notes, a polite sentence has them by chance.
const TELLING_SHARE = 1 / 3;

/** Whether all that it says is polite, or is what the user asked to have said. */
function statesNoFact(sentence: string, request: string, sources: Source[]): boolean {
  const asked = claimKeys(request);
  const beyondRequest = claimKeys(sentence).filter((key) => !asked.includes(key));
  if (beyondRequest.length === 0 || SALUTATION.test(sentence.trim())) return true;
  const inNotes = keysIn(sources.map(({ text }) => text).join('\n'));
  const fromNotes = beyondRequest.filter((key) => inNotes.has(key)).length;
  const tellsOfNotes = fromNotes > 1 && fromNotes >= beyondRequest.length * TELLING_SHARE;
  if (tellsOfNotes || fromNotes === beyondRequest.length) return false;
  // However politely, a number or a name from nowhere is a claim.
  const known = terms([request, ...sources.map(({ path, text }) => `${path} ${text}`)].join('\n'));
  const isInvented = /\d/.test(beyondRequest.join('')) || valuesIn(sentence).names.some((it) => !known.includes(it));
  return !isInvented && courtesyChance(sentence) >= LIKELY;
}

/** Checks what the sentence says around its gaps. */
export async function checkDrafted(
  claim: Claim,
  { request, sources }: { request: string; sources: Source[] },
  check: (claim: Claim) => Promise<Sentence>,
): Promise<Sentence> {
  const { lead, text } = claim;
  const filled = text.replace(GAP, '');
  const gap = filled !== text || undefined;
  const checked = await check({ ...claim, text: filled });
  const isCitedFact = checked.support === 'supported' && claim.numbers.length > 0;
  const isExempt = !isCitedFact && statesNoFact(plain(filled), request, sources);
  return isExempt ? { lead, text, support: 'unchecked', citations: [], gap } : { ...checked, text, gap };
}
