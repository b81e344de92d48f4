import type { Searcher } from '../search/searcher';
import type { Found } from '../evidence/evidence';
import { similarityOf } from '../search/matcher';
import { plain } from '../text/plain';
import { parentsAt } from '../text/statements';
import type { Line } from './check/evidence';
import { claimKeys, keysIn, shareHeld } from '../text/claim-keys';

const LINES_READ = 16;
// Scores are on the reranker's scale. A passage's own counts too, since "It costs 52" says little alone.
const PASSAGE_WEIGHT = 8;
const WORDS_WEIGHT = 4;
const SIMILARITY_WEIGHT = 10;
// Only tags or aliases, a view of other notes, or a property left empty.
const SAYS_NOTHING = /^(?:#\S+(?: #\S+)*|\S+\.base\b.*|[a-z][\w-]*::?|alias(?:es)?::? .*)$/;
export const PROPERTY = /^[a-z][\w-]*::? (.+)/;

/** A line's context: that of its source, and the bullets that it stands under there. */
function above({ source, start }: Line): string[] {
  const bullets = parentsAt(source.text, start).filter((parent) => !parent.startsWith('#'));
  return [source.context, ...bullets.toReversed().map(plain)].filter(Boolean);
}

/** How well each line answers, by the models that know its language. */
async function meanings(
  searcher: Searcher,
  { plan, candidates }: Found,
  question: string,
  lines: Line[],
): Promise<number[]> {
  const texts = lines.map((line) => [...above(line), line.text].join('\n'));
  const reranker = candidates.some(({ relevance }) => relevance !== undefined) ? searcher.reranker() : undefined;
  const logits = await reranker?.(texts.map((text) => [question, text]));
  const embedder = searcher.embedder();
  const isReadable = embedder && question !== '' && (embedder.spec.multilingual || plan.language === 'en');
  const [vector] = isReadable ? await embedder.embed('query', [question]) : [];
  const similarities =
    embedder && vector
      ? (await embedder.embed('passage', texts)).map((other) => similarityOf({ embedder, vector }, other))
      : [];
  return texts.map((_, i) => (logits?.[i]?.[0] ?? 0) + SIMILARITY_WEIGHT * (similarities[i] ?? 0));
}

/** The lines that answer best, best first. `wanted` is the words to look for. */
export async function rankLines(
  searcher: Searcher,
  found: Found,
  question: string,
  wanted: string[],
  all: Line[],
): Promise<{ line: Line; score: number }[]> {
  const byWords = (line: Line): number =>
    PASSAGE_WEIGHT * line.source.score +
    WORDS_WEIGHT * shareHeld(wanted, keysIn([...above(line), line.text].join(' ')));
  // A property whose value the question gave, such as the author, found the note but does not answer.
  const onlyRepeats = ({ text }: Line): boolean => {
    const value = PROPERTY.exec(text)?.[1];
    return value !== undefined && claimKeys(value).every((key) => wanted.includes(key));
  };
  const telling = all.filter(
    (line) =>
      !onlyRepeats(line) && !(SAYS_NOTHING.test(line.text) && shareHeld(claimKeys(line.text), new Set(wanted)) === 0),
  );
  const lines = (telling.length > 0 ? telling : all).toSorted((a, b) => byWords(b) - byWords(a)).slice(0, LINES_READ);
  const scores = await meanings(searcher, found, question, lines);
  return lines.map((line, i) => ({ line, score: byWords(line) + (scores[i] ?? 0) })).sort((a, b) => b.score - a.score);
}
