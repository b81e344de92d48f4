import type { Sentence } from '../../../shared/answer';
import { withBlocksResolved } from '../facts/link-targets';
import type { Library } from '../library/library';
import type { Found } from '../search/gather';
import { similarityOf } from '../search/matcher';
import { plain } from '../text/plain';
import { parentsAt } from '../text/statements';
import { quotable, type Line } from './check/evidence';
import { claimKeys, keysIn, shareHeld } from './check/wording';
import { cite, type Source } from './source';

const MAX_CHARS = 600;
// A blank line before each quote, and its number after it.
const CHARS_AROUND_QUOTE = 6;
const SOURCES_READ = 4;
const LINES_READ = 16;
const MAX_QUOTES = 4;
// Scores are on the reranker's scale. A passage's own counts too, since "It costs 52" says little alone.
const PASSAGE_WEIGHT = 8;
const WORDS_WEIGHT = 4;
const SIMILARITY_WEIGHT = 10;
// A line this far below the best only pads the answer.
const WEAK_MARGIN = 9;
// Only tags or aliases, a view of other notes, or a property left empty.
const SAYS_NOTHING = /^(?:#\S+(?: #\S+)*|\S+\.base\b.*|[a-z][\w-]*::?|alias(?:es)?::? .*)$/;
const PROPERTY = /^[a-z][\w-]*::? (.+)/;

/** A line's context: that of its source, and the bullets that it stands under there. */
function above({ source, start }: Line): string[] {
  const bullets = parentsAt(source.text, start).filter((parent) => !parent.startsWith('#'));
  return [source.context, ...bullets.toReversed().map(plain)].filter(Boolean);
}

/** How well each line answers, by the models that know its language. */
async function meanings(
  library: Library,
  { query, candidates }: Found,
  question: string,
  lines: Line[],
): Promise<number[]> {
  const texts = lines.map((line) => [...above(line), line.text].join('\n'));
  const reranker = candidates.some(({ relevance }) => relevance !== undefined) ? library.reranker() : undefined;
  const logits = await reranker?.(texts.map((text) => [question, text]));
  const embedder = library.embedder();
  const isReadable = embedder && question !== '' && (embedder.spec.multilingual || query.language === 'en');
  const [vector] = isReadable ? await embedder.embed('query', [question]) : [];
  const similarities =
    embedder && vector
      ? (await embedder.embed('passage', texts)).map((other) => similarityOf({ embedder, vector }, other))
      : [];
  return texts.map((_, i) => (logits?.[i]?.[0] ?? 0) + SIMILARITY_WEIGHT * (similarities[i] ?? 0));
}

/** The lines that answer best, best first. `wanted` is the words to look for. */
async function rankLines(
  library: Library,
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
  const scores = await meanings(library, found, question, lines);
  return lines.map((line, i) => ({ line, score: byWords(line) + (scores[i] ?? 0) })).sort((a, b) => b.score - a.score);
}

/** An answer made of the notes' own sentences, those that answer best first. */
export async function quoteAnswer(library: Library, found: Found, sources: Source[]): Promise<Sentence[]> {
  const { topic, standalone, language, text, wantsNewest } = found.query;
  // The search left out "last" and "current", but a line may say just that.
  const wanted = claimKeys(wantsNewest ? text : topic.text, language);
  // What the newest entry has replaced would only mislead.
  const since = sources.find(({ need }) => need?.why === 'newest')?.days?.from ?? '';
  const current = sources.filter(({ days }) => !days || days.from >= since);
  const all = (wanted.length > 0 ? current.slice(0, SOURCES_READ) : current).flatMap(quotable);
  const ranked = await rankLines(
    library,
    found,
    wantsNewest && !found.query.conversation?.lean ? text : standalone,
    wanted,
    all,
  );

  const chosen = new Map<string, Line>();
  let room = MAX_CHARS;
  function take(line: Line | undefined): boolean {
    const size = line ? line.end - line.start + CHARS_AROUND_QUOTE : Infinity;
    // Two things that are compared may well have the same rating.
    const key = line?.source.need?.why === 'side' ? `${line.source.n} ${line.text}` : (line?.text ?? '');
    if (!line || size > room || chosen.has(key)) return false;
    chosen.set(key, line);
    room -= size;
    return true;
  }
  for (const source of sources) {
    if (!source.need) continue;
    const { why, question } = source.need;
    // A linked note makes sense only after the line that links to it.
    if (why === 'link') take(ranked.find(({ line }) => line.source.need?.why !== 'link')?.line);
    const lines = quotable(source);
    const prose = why === 'own' ? lines.filter((line) => !PROPERTY.test(line.text)) : [];
    const [best] = await rankLines(
      library,
      found,
      question,
      // The words that found the note do not choose among its lines.
      claimKeys(question, language).filter((key) => !keysIn(source.context).has(key)),
      prose.length > 0 ? prose : lines,
    );
    take(best?.line);
  }
  for (const { line, score } of ranked) {
    if (chosen.size >= MAX_QUOTES || score < (ranked[0]?.score ?? 0) - WEAK_MARGIN) break;
    // A note's other properties are no part of the answer.
    if (chosen.size > 0 && PROPERTY.test(line.text) && shareHeld(wanted, line.keys) === 0) continue;
    if (found.sides && !line.source.need) continue;
    // "Run this:" is no answer without what follows it, nor is a line that only repeats the question.
    if (
      take(line) &&
      (/[:：]$/.test(line.text) || (line === ranked[0]?.line && shareHeld(claimKeys(line.text), new Set(wanted)) === 1))
    )
      take(all.find(({ source, start }) => source === line.source && start >= line.end));
  }
  return [...chosen.values()].map((line, i) => {
    const citation = cite(line.source, line);
    return {
      lead: i > 0 ? '\n\n' : '',
      text: withBlocksResolved(library.index, citation.quote),
      support: 'supported',
      citations: [citation],
    };
  });
}
