import type { PairJudge } from '../../models/models';
import { languageOf } from '../../text/language';
import { plain } from '../../text/plain';
import { words } from '../../text/terms';
import { datesInWords } from '../../text/written-date';
import type { Source } from '../source';
import { linesOf, pickEvidence, type Line } from './evidence';
import { inventsCause, negationDiffers, swapsOpposites, swapsSiblings } from './logic';
import { missingName } from './names';
import { numberFault } from './number-fault';
import { claimKeys, keysIn, shareHeld } from '../../text/claim-keys';

export interface Verdict {
  support: 'supported' | 'unsupported' | 'unchecked';
  reason?: string;
  /** The most telling first. */
  evidence: Line[];
  /** The share of the claim's words that the sources hold. */
  share: number;
}

export interface Judging {
  /** Words of the question, which choose between equally good lines. */
  hints: string[];
  /** The entailment model, if it is installed. */
  entails?: PairJudge;
}

interface Reading {
  entailment: number;
  contradiction: number;
}

// By words alone, a claim needs more than this share of them in its sources.
const SHARE_WITHOUT_MODEL = 0.5;
// The model lets a paraphrase pass: the fewer words are shared, the surer it must be.
const SHARE_BANDS = [
  { under: 0.3, entailment: 0.5 },
  { under: 0.65, entailment: 0.01 },
];

const SURE = 0.9;
// Over more lines than this, the model sees contradictions between things that merely differ.
const MAX_CONTRADICTING_LINES = 2;
// "In May." is an answer, but no sentence that the model could judge.
const MIN_JUDGED_WORDS = 4;
// A source is not judged if it is in another language, so it takes more than a "de la" to show that it is.
const SOURCE_SMALL_WORDS = 3;
const ADDRESS = /https?:\/\/[^\s<>()[\]`"]*[\w/]/g;

/** All that a source says beside its sentences. */
function placeOf({ path, date, context, alsoIn, text }: Source): string {
  return [path, ...alsoIn, date, context, ...datesInWords(`${date} ${text}`)].join('\n');
}

/** The evidence as one text for the model. Each source's date comes with it if the claim speaks of that year. */
function premiseOf(claim: string, sources: Source[], evidence: Line[]): string {
  const parts = sources.flatMap((source) => {
    const own = evidence.filter((line) => line.source === source).sort((a, b) => a.start - b.start);
    const dates = datesInWords(source.date).filter((date) => claim.includes(date.slice(-4)));
    return own.length > 0
      ? [source.context, ...dates.map((date) => `On ${date}:`), ...own.map(({ text }) => text)]
      : [];
  });
  return parts.filter(Boolean).join(' ');
}

async function read(entails: PairJudge, premise: string, claim: string): Promise<Reading> {
  const [logits = []] = await entails([[premise, claim]]);
  const [contradiction = 0, entailment = 0, neutral = 0] = logits.map((logit) => Math.exp(logit));
  const total = contradiction + entailment + neutral;
  return { entailment: entailment / total, contradiction: contradiction / total };
}

function meaningFault(
  claim: string,
  lines: Line[],
  verdict: Verdict,
  place: string,
  reading?: Reading,
): string | undefined {
  const { share, evidence } = verdict;
  const texts = (some: Line[]): string[] => some.map(({ text }) => text);
  const { entailment = 0, contradiction = 0 } = reading ?? {};
  if (negationDiffers(claim, texts(evidence)) || swapsOpposites(claim, texts(evidence)))
    return 'The cited passage seems to say the opposite.';
  // One sentence can tell a cause in words that the rule does not know. Across two, the model falls for the trap too.
  if (inventsCause(claim, texts(lines), place) && !(entailment > SURE && evidence.length === 1)) {
    return 'The cited passage does not say that one causes the other.';
  }
  if (evidence[0] && swapsSiblings(claim, evidence[0].text, texts(lines)))
    return 'The cited passage says this of something else.';
  if (contradiction > SURE && evidence.length <= MAX_CONTRADICTING_LINES)
    return 'The cited passage seems to say otherwise.';
  const needed = SHARE_BANDS.find(({ under }) => share < under)?.entailment ?? 0;
  return (reading ? entailment < needed : share <= SHARE_WITHOUT_MODEL) ? 'Not found in the cited passage.' : undefined;
}

/** Judges a claim against these sources together. */
export async function judgeClaim(markdown: string, sources: Source[], { hints, entails }: Judging): Promise<Verdict> {
  const claim = plain(markdown);
  const isCode = /^(?:```|~~~)/.test(markdown);
  const place = sources.map(placeOf).join('\n');
  const lines = sources.flatMap(linesOf);
  const text = lines.map((line) => line.text).join('\n');
  const [language, sourceLanguage] = [languageOf(claim), languageOf(text, SOURCE_SMALL_WORDS)];
  const wanted = claimKeys(claim, sourceLanguage);
  const evidence = pickEvidence(wanted, hints, lines);
  const verdict: Verdict = { support: 'supported', evidence, share: shareHeld(wanted, keysIn(`${place} ${text}`)) };
  const failing = (reason: string | undefined): Verdict =>
    reason ? { ...verdict, support: 'unsupported', reason } : verdict;

  const address = markdown.match(ADDRESS)?.find((url) => !sources.some((source) => source.text.includes(url)));
  if (address) return failing(`The cited passage does not have the address ${address}.`);
  // A page of names and links can look foreign as a whole, so the evidence must too.
  const isTranslated =
    !isCode &&
    verdict.share < SURE &&
    language !== sourceLanguage &&
    language !== languageOf(evidence.map((line) => line.text).join(' '));
  // Digits are the same in any language, though the words around them are not.
  const wrongNumber = isTranslated
    ? numberFault(claim.replace(/\p{L}+/gu, ' '), sources, lines)
    : numberFault(
        claim,
        sources,
        lines,
        pickEvidence(
          wanted.filter((key) => !/\d/.test(key)),
          hints,
          lines,
        )[0],
      );
  if (wrongNumber && (!isTranslated || /\d/.test(text))) return failing(wrongNumber);
  if (isTranslated)
    return {
      ...verdict,
      support: 'unchecked',
      reason: 'It is in another language than its source, so it could not be checked.',
    };
  // German capitalises every noun.
  const name = isCode || language === 'de' ? undefined : missingName(claim, `${place}\n${text}`);
  if (name) return failing(`The cited passage does not mention ${name}.`);
  if (isCode) return failing(verdict.share < SURE ? 'This code is not in the cited passage.' : undefined);

  const isVerbatim = lines.some((line) => words(line.text).join(' ') === words(claim).join(' '));
  if (isVerbatim) return verdict;
  const isJudgeable = entails && language === 'en' && words(claim).length >= MIN_JUDGED_WORDS;
  const reading = isJudgeable ? await read(entails, premiseOf(claim, sources, evidence), claim) : undefined;
  return failing(meaningFault(claim, lines, verdict, place, reading));
}
