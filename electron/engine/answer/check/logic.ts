import { isSmallWord } from '../../text/language';
import { fold, words } from '../../text/terms';
import { claimKeys, keyOf, keysIn, shareHeld } from '../../text/claim-keys';

const NEGATION =
  /\b(?:not(?! only| just)|no(?![.,] ?\d|,)|never|none|nobody|nothing|neither|nor|cannot|without)\b|n't\b/g;
// These can back a negation, though they are none themselves.
const NEGATIVE_SENSE =
  /\b(?:fail|refus|lack|unable|deni|den[yi]|declin|avoid|prevent|stop|rather than|instead of|skip|give[ns]? up|gave up|leave out|free\b|un\w{4,}ed\b)/;
const CLAUSE_END = /[,;:.!?()]| (?:but|and|while|because|although|which|so) /;
const CAUSE =
  /\b(?:because|due to|owing to|caus(?:e|es|ed|ing)|result(?:s|ed|ing)? (?:of|from|in)|leads? to|led to|thanks to|reasons?|why|explains?)\b/;
const LINK = new RegExp(String.raw`${CAUSE.source}|\b(?:so|since|therefore|thus|hence|consequently|as|this|that)\b`);
// In pairs.
const OPPOSITES = ['before', 'after', 'over', 'under', 'above', 'below', 'more', 'less'];
const SIDE_SHARE = 0.5;
// In a longer claim, one word from elsewhere is a summary of several sentences.
const MAX_SWAPPED_WORDS = 15;

/** For each negation, the word that it bears on. */
function negated(text: string): string[] {
  return Array.from(text.matchAll(NEGATION)).flatMap(({ 0: word, index }) => {
    const [clause = ''] = text.slice(index + word.length).split(CLAUSE_END, 1);
    return claimKeys(clause).slice(0, 1);
  });
}

const clausesWith = (key: string, texts: string[]): string[] =>
  texts.flatMap((text) => text.split(CLAUSE_END)).filter((clause) => keysIn(clause).has(key));

/** The "Never" of a song's name denies nothing. */
const withoutTitles = (text: string): string => fold(text.replace(/(?<=\p{L} )(?:Not?|Never)(?= \p{Lu})/gu, ''));

/** A word like "refuse" denies only itself and what follows it. */
function denies(clause: string, key: string): boolean {
  const sense = clause.search(NEGATIVE_SENSE);
  return (
    clause.search(NEGATION) >= 0 || (sense >= 0 && (keysIn(clause.slice(sense)).has(key) || !keysIn(clause).has(key)))
  );
}

/** Whether one of the claim and its evidence denies what the other affirms. */
export function negationDiffers(claim: string, evidence: string[]): boolean {
  const [said, sentences] = [withoutTitles(claim), evidence.map(withoutTitles)];
  const onlyClaimDenies = (key: string): boolean => {
    const clauses = clausesWith(key, sentences);
    return !(clauses.length > 0 ? clauses : sentences).some((clause) => denies(clause, key));
  };
  const onlySourceDenies = (key: string): boolean =>
    clausesWith(key, [said]).some((clause) => !denies(clause, key) && !NEGATIVE_SENSE.test(clause)) &&
    clausesWith(key, sentences).every((clause) => negated(clause).includes(key));
  return negated(said).some(onlyClaimDenies) || sentences.flatMap(negated).some(onlySourceDenies);
}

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

function pairsIn(text: string): [string, string][] {
  const keys = words(text).map((word) => (isSmallWord(word) ? '' : keyOf(word)));
  return keys.flatMap((key, i): [string, string][] => {
    const next = keys[i + 1];
    return key && next ? [[key, next]] : [];
  });
}

/** Whether the claim is one sentence of the notes with a sibling from another put in: the rear tyre for the front tyre. */
export function swapsSiblings(claim: string, best: string, sentences: string[]): boolean {
  const [said, held] = [keysIn(claim), keysIn(best)];
  const [missing, ...more] = claimKeys(claim).filter((key) => !held.has(key));
  if (!missing || more.length > 0 || said.size > MAX_SWAPPED_WORDS) return false;
  const elsewhere = sentences.flatMap(pairsIn);
  return pairsIn(claim).some(
    ([word, noun]) =>
      word === missing &&
      pairsIn(best).some(([rival, same]) => same === noun && !said.has(rival)) &&
      elsewhere.some(([a, b]) => a === word && b === noun),
  );
}
