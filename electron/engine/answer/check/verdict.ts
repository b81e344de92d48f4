import type { PairJudge } from '../../models/models';
import { claimKeys, keysIn, shareHeld } from '../../text/claim-keys';
import { isSmallWord, languageOf, type Language } from '../../text/language';
import { plain } from '../../text/plain';
import { words } from '../../text/terms';
import type { Source } from '../source';
import { logOdds, WEIGHTS, type Reader, type Signs } from './chance';
import { premiseOf, readClaim, UNREAD, type Entailment } from './entailment';
import { linesOf, pickEvidence, placeOf, type Line } from './evidence';
import { inventsCause, swapsOpposites, swapsSiblings } from './logic';
import { missingName } from './names';
import { negationDiffers } from './negation';
import { numberFault } from './number-fault';

export interface Verdict {
  support: 'supported' | 'unsupported' | 'unchecked';
  reason?: string;
  /** What the fitted model was given, where it decided. */
  weighed?: { reader: Reader; signs: Signs };
}

export interface Judging {
  /** Words of the question, which choose between equally good lines. */
  hints: string[];
  /** The entailment model, if it is installed. */
  entails?: PairJudge;
}

/** A claim, and what it is judged against. */
interface Case {
  claim: string;
  language: Language;
  /** The words that carry the claim. */
  wanted: string[];
  lines: Line[];
  /** The lines that bear on the claim, the most telling first. */
  evidence: Line[];
  /** All that the sources say beside their sentences. */
  place: string;
  /** The share of the claim's words that the sources hold. */
  share: number;
}

// With this share of its words in the source, a text is copied from it.
const COPIED_SHARE = 0.9;
// The log-odds of nine in ten.
const SURE = Math.log(9);
// "In May." is an answer, but no sentence that the model could judge.
const MIN_JUDGED_WORDS = 4;
// It takes more than a "de la" to show that a source is in another language.
const SOURCE_SMALL_WORDS = 3;
const ADDRESS = /https?:\/\/[^\s<>()[\]`"]*[\w/]/g;

const textsOf = (lines: Line[]): string[] => lines.map(({ text }) => text);
const verdictFor = (fault?: string): Verdict =>
  fault ? { support: 'unsupported', reason: fault } : { support: 'supported' };

/** A short sentence has too few small words to tell its language by, so its source's has the benefit of the doubt. */
export function languageBeside(sentence: string, source: string): Language {
  const [guess, likely] = [languageOf(sentence), languageOf(source, SOURCE_SMALL_WORDS)];
  const count = (language: Language): number => words(sentence).filter((word) => isSmallWord(word, language)).length;
  return count(likely) >= Math.max(1, count(guess)) ? likely : guess;
}

function caseOf(claim: string, sources: Source[], hints: string[]): Case {
  const lines = sources.flatMap(linesOf);
  const text = textsOf(lines).join('\n');
  const language = languageBeside(claim, text);
  const wanted = claimKeys(claim, language);
  const place = sources.map(placeOf).join('\n');
  const share = shareHeld(wanted, keysIn(`${place} ${text}`));
  return { claim, language, wanted, lines, evidence: pickEvidence(wanted, hints, lines), place, share };
}

/** A page of names and links can look foreign as a whole, so the evidence must too. */
function isTranslated({ language, lines, evidence, share }: Case): boolean {
  return (
    share < COPIED_SHARE &&
    language !== languageOf(textsOf(lines).join('\n'), SOURCE_SMALL_WORDS) &&
    language !== languageOf(textsOf(evidence).join(' '))
  );
}

/** Digits are the same in any language, though the words around them are not. */
function judgeTranslation({ claim, lines }: Case, sources: Source[]): Verdict {
  const hasDigits = lines.some(({ text }) => /\d/.test(text));
  const fault = hasDigits && numberFault(claim.replace(/\p{L}+/gu, ' '), sources, lines);
  if (fault) return verdictFor(fault);
  return { support: 'unchecked', reason: 'It is in another language than its source, so it could not be checked.' };
}

function signsOfWords({ claim, language, wanted, lines, evidence, place, share }: Case): Signs {
  const [best = ''] = textsOf(evidence);
  return {
    newShare: 1 - share,
    // Words that are all in the source, but far apart, are often joined in a way that it does not join them.
    scattered: share - shareHeld(wanted, keysIn(`${place} ${best}`)),
    opposite: Number(negationDiffers(claim, textsOf(lines), language) || swapsOpposites(claim, textsOf(evidence))),
    sibling: Number(swapsSiblings(claim, best, textsOf(lines), language)),
  };
}

function signsOfReading({ wanted, evidence }: Case, { reader, entailment, contradiction }: Entailment): Signs {
  if (reader === 'words') return {};
  const length = Math.max(1, wanted.length);
  return {
    // The model doubts a long claim even when it is true, so its verdict on one counts for less.
    entailment: entailment / Math.sqrt(length),
    length: Math.log(length),
    // Over several lines, it sees contradictions between things that merely differ.
    contradiction: Math.max(0, contradiction) / Math.max(1, evidence.length),
  };
}

function reasonFrom(signs: Signs): string {
  if (signs['opposite']) return 'The cited passage seems to say the opposite.';
  if (signs['sibling']) return 'The cited passage says this of something else.';
  return 'The cited passage does not seem to say this.';
}

/** Weighs what the entailment model makes of the claim together with how its words compare. */
async function judgeMeaning(it: Case, entails?: PairJudge): Promise<Verdict> {
  const { claim, language, lines, evidence, place } = it;
  const isSentence = words(claim).length >= MIN_JUDGED_WORDS && !claim.startsWith('|');
  const reading = isSentence ? await readClaim(premiseOf(claim, evidence), claim, language, entails) : UNREAD;
  const { reader, entailment } = reading;
  // One sentence can tell a cause in words that the rule does not know. Across two, the model falls for the trap too.
  if (inventsCause(claim, textsOf(lines), place) && !(entailment > SURE && evidence.length === 1))
    return verdictFor('The cited passage does not say that one causes the other.');
  const signs = { ...signsOfWords(it), ...signsOfReading(it, reading) };
  const isBacked = logOdds(WEIGHTS.backed[reader], signs) > 0;
  return { ...verdictFor(isBacked ? undefined : reasonFrom(signs)), weighed: { reader, signs } };
}

/** Judges a claim against these sources together: first what must match exactly, then its meaning. */
export async function judgeClaim(markdown: string, sources: Source[], { hints, entails }: Judging): Promise<Verdict> {
  const it = caseOf(plain(markdown), sources, hints);
  const { claim, language, wanted, lines, place, share } = it;
  const isCode = /^(?:```|~~~)/.test(markdown);

  const address = markdown.match(ADDRESS)?.find((url) => !sources.some((source) => source.text.includes(url)));
  if (address) return verdictFor(`The cited passage does not have the address ${address}.`);
  if (!isCode && isTranslated(it)) return judgeTranslation(it, sources);

  const subject = wanted.filter((key) => !/\d/.test(key));
  const wrongNumber = numberFault(claim, sources, lines, language, pickEvidence(subject, hints, lines)[0]);
  if (wrongNumber) return verdictFor(wrongNumber);
  if (isCode) return verdictFor(share < COPIED_SHARE ? 'This code is not in the cited passage.' : undefined);

  // German capitalises every noun.
  const name = language === 'de' ? undefined : missingName(claim, [place, ...textsOf(lines)].join('\n'));
  if (name) return verdictFor(`The cited passage does not mention ${name}.`);

  const isVerbatim = lines.some((line) => words(line.text).join(' ') === words(claim).join(' '));
  return isVerbatim ? verdictFor() : judgeMeaning(it, entails);
}
