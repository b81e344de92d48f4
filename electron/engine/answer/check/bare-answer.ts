import type { Sentence } from '../../../../shared/answer';
import { words } from '../../text/terms';
import type { Source } from '../source';
import { linesOf, type Line } from './evidence';
import { claimKeys, shareHeld } from '../../text/claim-keys';

const MAX_BARE_WORDS = 6;
// One more of the question's words may be chance.
const CLEARLY_MORE = 2;

/**
 * An answer that is only a name or a figure claims nothing by itself, so it is "found" wherever those words stand.
 * It is marked if they stand far from the sentence that the question is clearly about.
 */
export function checkBareAnswer(sentence: Sentence, sources: Source[], hints: string[]): Sentence {
  if (sentence.support !== 'supported' || words(sentence.text).length > MAX_BARE_WORDS) return sentence;
  const answer = claimKeys(sentence.text).filter((key) => !hints.includes(key));
  const onQuestion = (line: Line): number => hints.filter((key) => line.keys.has(key)).length;
  const places = sources.flatMap((source) =>
    linesOf(source).map((line, i, lines) => ({
      onQuestion: onQuestion(line),
      // "Who fixed the roof? Dana did" puts the answer one sentence on.
      hasAnswer: [line, lines[i + 1]].some((it) => it && shareHeld(answer, it.keys) > 0.5),
    })),
  );
  const best = (some: typeof places): number => Math.max(0, ...some.map((place) => place.onQuestion));
  if (best(places) - best(places.filter(({ hasAnswer }) => hasAnswer)) < CLEARLY_MORE) return sentence;
  return {
    ...sentence,
    support: 'unsupported',
    reason: 'The cited passage has these words, but not about what was asked.',
  };
}
