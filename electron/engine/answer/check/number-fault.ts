import type { Language } from '../../text/language';
import { MONTH_NAME } from '../../text/written-date';
import type { Source } from '../source';
import type { Line } from './evidence';
import { isVague, quantitiesIn, sameValue, type Quantity } from '../../text/numbers';
import { claimKeys, shareHeld } from '../../text/claim-keys';

const NAMES_A_DATE = new RegExp(String.raw`\b(?:${MONTH_NAME}|(?:19|20)\d\d)\b`, 'i');

/** Why a number of the claim is not its sources', if one is not. `best` is the line on the claim's subject. */
export function numberFault(
  claim: string,
  sources: Source[],
  lines: Line[],
  language: Language = 'en',
  best?: Line,
): string | undefined {
  const readAll = (texts: string[]): Quantity[] => quantitiesIn(texts.join('\n'), 'source', language);
  const inBest = best ? quantitiesIn(best.text, 'claim', language).filter((quantity) => !isVague(quantity)) : [];
  // "One" is a count where the note counts the same thing.
  const claimed = quantitiesIn(claim, 'claim', language).filter(
    (it) => !isVague(it) || inBest.some(({ noun }) => noun && noun === it.noun),
  );
  const subject = claimKeys(claim, language).filter((key) => !/\d/.test(key));
  // Where that line has a number of its own, one from an unrelated line is no match: a gate code is not the rent.
  const isSettled =
    best && claimed.length === 1 && inBest.length > 0 && subject.length > 0 && shareHeld(subject, best.keys) > 0.5;
  const relevant = isSettled ? lines.filter(({ keys }) => shareHeld(subject, keys) > 0) : lines;
  const stated = readAll([...relevant.map(({ text }) => text), ...sources.map(({ context }) => context)]);
  // A note of 5 March backs that date, but no dose of 5 mg.
  const dated = NAMES_A_DATE.test(claim)
    ? readAll(sources.flatMap(({ path, date, alsoIn }) => [path, date, ...alsoIn]))
    : [];

  for (const quantity of claimed) {
    const same = [...stated, ...(quantity.unit ? [] : dated)].filter((other) => sameValue(quantity, other));
    if (same.length === 0) return `The cited passage does not give the number ${quantity.text} for this.`;
    if (quantity.unit && same.every(({ unit }) => unit && unit !== quantity.unit)) {
      return `The cited passage gives ${quantity.text} in another unit.`;
    }
  }
  return undefined;
}
