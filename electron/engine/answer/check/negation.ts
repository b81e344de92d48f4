import { claimKeys, keysIn, shareHeld } from '../../text/claim-keys';
import type { Language } from '../../text/language';
import { entriesOf } from '../../text/language-file';
import { LANGUAGE_FILES } from '../../text/languages/all';
import { fold, words } from '../../text/terms';

// The English file's list is for questions, where "outside" and "skip" negate too.
const ENGLISH =
  /\b(?:not(?! only| just)|no(?![.,] ?\d|,)|never|none|nobody|nothing|neither|nor|cannot|without)\b|n['’]t\b/;
// These can back a negation, though they are none themselves.
const NEGATIVE_SENSE =
  /\b(?:fail|refus|lack|unable|deni|den[yi]|declin|avoid|prevent|stop|rather than|instead of|skip|give[ns]? up|gave up|leave out|free\b|un\w{4,}ed\b)/;
// The "Never" of a song's name denies nothing.
const IN_A_TITLE = /(?<=\p{L} )(?:Not?|Never)(?= \p{Lu})/gu;
const CLAUSE_END = /[,;:.!?()](?!\d)| (?:but|and|while|because|although|which|so) /;

export function hasNegation(text: string, language: Language): boolean {
  if (language === 'en') return ENGLISH.test(fold(text.replace(IN_A_TITLE, '')));
  const negations = entriesOf(LANGUAGE_FILES[language]?.roles?.negation).map(fold);
  return words(text).some((word) => negations.includes(word));
}

/** A word like "refuse" denies only what follows it, so it counts for nothing once all has been said. */
function deniesInSense(clause: string, keys: string[]): boolean {
  const [before = '', ...after] = fold(clause).split(NEGATIVE_SENSE);
  return after.length > 0 && shareHeld(keys, keysIn(before)) < 1;
}

/** Whether a clause of the claim denies what the clauses most like it in the notes affirm, or the other way round. */
export function negationDiffers(claim: string, sentences: string[], language: Language): boolean {
  const clauses = sentences.flatMap((sentence) => sentence.split(CLAUSE_END));
  const deniesAlone = (one: string, other: string): boolean =>
    hasNegation(one, language) && !hasNegation(other, language) && !deniesInSense(other, claimKeys(one, language));

  return claim.split(CLAUSE_END).some((said) => {
    const keys = claimKeys(said, language);
    const shares = clauses.map((clause) => shareHeld(keys, keysIn(clause)));
    const best = Math.max(...shares);
    const alike = clauses.filter((_, i) => shares[i] === best);
    return keys.length > 0 && best > 0.5 && alike.every((it) => deniesAlone(said, it) || deniesAlone(it, said));
  });
}
