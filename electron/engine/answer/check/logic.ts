import { isSmallWord, type Language } from '../../text/language';
import { fold, words } from '../../text/terms';
import { claimKeys, keyOf, keysIn, shareHeld } from '../../text/claim-keys';

const CAUSE =
  /\b(?:because|due to|owing to|caus(?:e|es|ed|ing)|result(?:s|ed|ing)? (?:of|from|in)|leads? to|led to|thanks to|reasons?|why|explains?)\b/;
const LINK = new RegExp(String.raw`${CAUSE.source}|\b(?:so|since|therefore|thus|hence|consequently|as|this|that)\b`);
// In pairs.
const OPPOSITES = ['before', 'after', 'over', 'under', 'above', 'below', 'more', 'less'];
const SIDE_SHARE = 0.5;
// In a longer claim, one word from elsewhere is a summary of several sentences.
const MAX_SWAPPED_WORDS = 15;

/** Whether the claim has "before breakfast" where its evidence has "after breakfast". Such small words count for nothing else. */
export function swapsOpposites(claim: string, evidence: string[]): boolean {
  const phrases = (text: string): string[][] =>
    Array.from(
      fold(text).matchAll(/\b(before|after|over|under|above|below|more|less) (?=(.*))/g),
      ([, word = '', rest = '']) => [word, claimKeys(rest)[0] ?? ''],
    );
  const stated = new Set(evidence.flatMap(phrases).map(String));
  return phrases(claim).some(
    ([word = '', key]) =>
      !stated.has(`${word},${key}`) && stated.has(`${OPPOSITES[OPPOSITES.indexOf(word) ^ 1]},${key}`),
  );
}

/**
 * Whether the claim says that one thing causes another, and no place in the notes joins the two.
 * Both can be true, and every word be there, while the link is the model's own.
 */
export function inventsCause(claim: string, sentences: string[], context: string): boolean {
  const sides = fold(claim)
    .split(new RegExp(CAUSE, 'g'))
    .map((side) => claimKeys(side))
    .filter((keys) => keys.length > 0);
  if (sides.length < 2) return false;
  const places = sentences.flatMap((sentence, i) => {
    const before = sentences[i - 1];
    return before !== undefined && LINK.test(fold(sentence)) ? [sentence, `${before} ${sentence}`] : sentence;
  });
  return !places.some((place) => {
    const held = keysIn(`${context} ${place}`);
    return sides.every((keys) => shareHeld(keys, held) >= SIDE_SHARE);
  });
}

function pairsIn(text: string, language: Language): [string, string][] {
  const keys = words(text).map((word) => (isSmallWord(word, language) ? '' : keyOf(word)));
  return keys.flatMap((key, i): [string, string][] => {
    const next = keys[i + 1];
    return key && next ? [[key, next]] : [];
  });
}

/** Whether the claim is one sentence of the notes with a sibling from another put in: the rear tyre for the front tyre. */
export function swapsSiblings(claim: string, best: string, sentences: string[], language: Language): boolean {
  const [said, held] = [keysIn(claim), keysIn(best)];
  const [missing, ...more] = claimKeys(claim, language).filter((key) => !held.has(key));
  if (!missing || more.length > 0 || said.size > MAX_SWAPPED_WORDS) return false;
  const elsewhere = sentences.flatMap((sentence) => pairsIn(sentence, language));
  return pairsIn(claim, language).some(
    ([word, noun]) =>
      word === missing &&
      pairsIn(best, language).some(([rival, same]) => same === noun && !said.has(rival)) &&
      elsewhere.some(([a, b]) => a === word && b === noun),
  );
}
