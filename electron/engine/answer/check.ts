import type { Sentence, Span } from '../../../shared/answer';
import { splitSentences } from '../text/sentences';
import { slice } from '../text/spans';
import { contentTerms } from '../text/language';
import type { Claim } from './claims';
import { cite, type Source } from './source';

const SUPPORTED_SHARE = 0.6;

/** The share of the terms that the text holds. */
export function shareHeld(wanted: string[], text: string): number {
  const held = new Set(contentTerms(text));
  return wanted.filter((term) => held.has(term)).length / Math.max(1, wanted.length);
}

function bestSentence(wanted: string[], { text }: Source): Span {
  const share = (span: Span): number => shareHeld(wanted, slice(text, span));
  return splitSentences(text).reduce((best, next) => (share(next) > share(best) ? next : best));
}

/** Points each number that the model was given to a sentence of that source, and judges the claim by them. */
export function checkClaim({ lead, text, numbers }: Claim, sources: Source[]): Sentence {
  const cited = numbers.flatMap((number) => sources.filter(({ n }) => n === number));
  const wanted = contentTerms(text);
  const citations = cited.map((source) => cite(source, bestSentence(wanted, source)));
  if (cited.length === 0) return { lead, text, support: 'unchecked', citations };
  const evidence = cited.map((source) => `${source.context} ${source.text}`).join(' ');
  return shareHeld(wanted, evidence) >= SUPPORTED_SHARE
    ? { lead, text, support: 'supported', citations }
    : { lead, text, support: 'unsupported', reason: 'Not found in the cited passage.', citations };
}
