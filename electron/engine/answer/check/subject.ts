import type { Sentence } from '../../../../shared/answer';
import type { PairJudge } from '../../models/models';
import { claimKeys, keyOf, keysIn } from '../../text/claim-keys';
import { isSmallWord } from '../../text/language';
import { entriesOf } from '../../text/language-file';
import { LANGUAGE_FILES } from '../../text/languages/all';
import { plain } from '../../text/plain';
import { overlaps } from '../../text/spans';
import { words } from '../../text/terms';
import type { Source } from '../source';
import { logOdds, WEIGHTS, type Reader, type Signs } from './chance';
import { premiseOf, readClaim } from './entailment';
import { linesOf, placeOf, type Line } from './evidence';
import { capitalised } from './names';
import { languageBeside } from './verdict';

function isCited({ citations }: Sentence, { source, start, end }: Line): boolean {
  const inNote = { start: source.start + start, end: source.start + end };
  return citations.some((citation) => citation.n === source.n && overlaps(citation, inNote));
}

/** How the question compares with the lines that an answer cites. Nothing if there is no ground for doubt. */
export async function subjectSigns(
  question: string,
  answer: Sentence[],
  sources: Source[],
  entails?: PairJudge,
): Promise<{ reader: Reader; signs: Signs } | undefined> {
  const lines = sources.flatMap(linesOf);
  const cited = lines.filter((line) => answer.some((sentence) => isCited(sentence, line)));
  const notes = [...new Set(cited.map(({ source }) => source))];
  const noteText = notes.map(({ text }) => plain(text)).join('\n');
  const language = languageBeside(question, noteText);
  const asked = claimKeys(question, language);
  if (cited.length === 0 || asked.length === 0 || language !== languageBeside(noteText, noteText)) return undefined;

  const headings = notes.flatMap(({ text }) => text.match(/^#{1,6} .*/gm) ?? []);
  const place = [...notes.map(placeOf), ...headings].join('\n');
  const pronouns = entriesOf(LANGUAGE_FILES[language]?.roles?.pronoun);
  const pointsBack = (line?: Line): boolean =>
    line !== undefined && cited.includes(line) && words(line.text).some((word) => pronouns.includes(word));
  // "She has my tent" is about whoever the line before it names.
  const about = lines.filter((line, i) => cited.includes(line) || pointsBack(lines[i + 1]));
  const held = keysIn([place, ...about.map(({ text }) => text)].join('\n'));
  const missing = asked.filter((key) => !held.has(key));
  // The entailment model was never taught on questions, so it is not trusted against all of a question's words.
  if (missing.length === 0) return undefined;
  // People often type a name in lower case, so the notes' spelling counts too. German capitalises every noun.
  const spelled = language === 'de' ? [] : capitalised([question, ...lines.map(({ text }) => text)]);
  const names = spelled.flatMap(words).flatMap((word) => (isSmallWord(word, language) ? [] : keyOf(word)));
  const missingNames = missing.filter((key) => names.includes(key));
  const inPassages = keysIn(noteText);

  const { reader, entailment } = await readClaim(premiseOf(question, cited), question, language, entails);
  const signs = {
    entailment,
    missing: missing.length / asked.length,
    missingName: Number(missingNames.length > 0),
    // A name that was asked for and is nowhere in the passage says more than one that is a few lines off.
    absentName: Number(missingNames.some((key) => !inPassages.has(key))),
  };
  return { reader, signs };
}

/**
 * Marks an answer that its sources back, but that is about another person or thing than the question.
 * The answer is judged as a whole, since a sentence that adds a detail need not repeat the subject.
 */
export async function checkSubject(
  question: string,
  sentences: Sentence[],
  sources: Source[],
  entails?: PairJudge,
): Promise<Sentence[]> {
  const backed = sentences.filter(({ support }) => support === 'supported');
  const weighed = await subjectSigns(question, backed, sources, entails);
  if (!weighed || logOdds(WEIGHTS.onSubject[weighed.reader], weighed.signs) > 0) return sentences;
  const reason = 'The cited passage says this, but it seems to be about someone or something else than was asked.';
  return sentences.map((it) => (backed.includes(it) ? { ...it, support: 'unsupported', reason } : it));
}
