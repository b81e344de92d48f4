import type { PairJudge } from '../../models/models';
import type { Language } from '../../text/language';
import { spelledAsIn } from '../../text/numbers';
import { datesInWords } from '../../text/written-date';
import type { Source } from '../source';
import type { Reader } from './chance';
import { linesOf, type Line } from './evidence';

/** How surely a text follows from a premise, and how surely it goes against it, in log-odds. */
export interface Entailment {
  reader: Reader;
  entailment: number;
  contradiction: number;
}

export const UNREAD: Entailment = { reader: 'words', entailment: 0, contradiction: 0 };

const SECOND_PERSON = /\byour?\b/i;
const FIRST_PERSON = /\b(?:I|[Ww]e|me|us|([Mm]y|[Oo]ur))\b/g;

/** The lines with the one before each, which may say who "she" is or what "it" was. */
function inContext(source: Source, evidence: Line[]): string[] {
  const starts = new Set(evidence.filter((line) => line.source === source).map(({ start }) => start));
  const isEvidence = (line?: Line): boolean => line !== undefined && starts.has(line.start);
  return linesOf(source)
    .filter((line, i, lines) => isEvidence(line) || isEvidence(lines[i + 1]))
    .map(({ text }) => text);
}

/** The evidence as one text for the model. Each source's date comes with it if the claim names its year, month or weekday. */
export function premiseOf(claim: string, evidence: Line[]): string {
  const sources = [...new Set(evidence.map(({ source }) => source))];
  const parts = sources.flatMap((source) => {
    const dates = datesInWords(source.date).filter((date) =>
      date.match(/\p{L}+|\d{4}/gu)?.some((part) => claim.includes(part)),
    );
    return [source.context, ...dates.map((date) => `On ${date}:`), ...inContext(source, evidence)];
  });
  // Headings and list items have no full stop, and would run into one another.
  return parts.flatMap((part) => (part ? part.replace(/(?<=[\p{L}\p{N}])$/u, '.') : [])).join(' ');
}

/**
 * The model takes "you" and "we" for different people, and 1250 and 1,250 for different numbers.
 * So the premise gets the claim's person, and the claim gets the premise's spellings.
 */
function inLikeWords(premise: string, claim: string): [string, string] {
  const addressed = SECOND_PERSON.test(claim)
    ? premise.replace(FIRST_PERSON, (_, possessive?: string) => (possessive ? 'your' : 'you'))
    : premise;
  return [addressed, spelledAsIn(premise, claim)];
}

/** Has the model read a claim against a premise, if it is installed. It knows only English. */
export async function readClaim(
  premise: string,
  claim: string,
  language: Language,
  entails?: PairJudge,
): Promise<Entailment> {
  if (!entails || language !== 'en') return UNREAD;
  const [logits = []] = await entails([inLikeWords(premise, claim)]);
  const [against = 0, follows = 0, neither = 0] = logits.map(Math.exp);
  return {
    reader: 'model',
    entailment: Math.log(follows / (against + neither)),
    contradiction: Math.log(against / (follows + neither)),
  };
}
