import type { Sentence } from '../../../shared/answer';
import type { Library } from '../library/library';
import { similarityOf } from '../search/matcher';
import type { Found } from '../search/search';
import { linesOf, type Line } from './check/evidence';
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

/** How well each line answers, by the models that know its language. */
async function meanings(library: Library, { query, candidates }: Found, lines: Line[]): Promise<number[]> {
  const texts = lines.map(({ source, text }) => [source.context, text].filter(Boolean).join('\n'));
  const reranker = candidates[0]?.relevance === undefined ? undefined : library.reranker();
  const logits = await reranker?.(texts.map((text) => [query.standalone, text]));
  const embedder = library.embedder();
  const isReadable = embedder && query.standalone !== '' && (embedder.spec.multilingual || query.language === 'en');
  const [vector] = isReadable ? await embedder.embed('query', [query.standalone]) : [];
  const similarities =
    embedder && vector
      ? (await embedder.embed('passage', texts)).map((other) => similarityOf({ embedder, vector }, other))
      : [];
  return texts.map((_, i) => (logits?.[i]?.[0] ?? 0) + SIMILARITY_WEIGHT * (similarities[i] ?? 0));
}

/** A source's lines without its headings, unless they are all it has. */
function quotable(source: Source): Line[] {
  const lines = linesOf(source);
  const body = lines.filter(({ start }) => !/^#{1,6} /.test(source.text.slice(start, start + 7)));
  return body.length > 0 ? body : lines;
}

/** An answer made of the notes' own sentences, those that answer best first. */
export async function quoteAnswer(library: Library, found: Found, sources: Source[]): Promise<Sentence[]> {
  const wanted = claimKeys(found.query.topic.text, found.query.language);
  const all = (wanted.length > 0 ? sources.slice(0, SOURCES_READ) : sources).flatMap(quotable);
  const byWords = (line: Line): number =>
    PASSAGE_WEIGHT * line.source.score +
    WORDS_WEIGHT * shareHeld(wanted, keysIn(`${line.source.context} ${line.text}`));
  const lines = all.toSorted((a, b) => byWords(b) - byWords(a)).slice(0, LINES_READ);
  const scores = await meanings(library, found, lines);
  const ranked = lines
    .map((line, i) => ({ line, score: byWords(line) + (scores[i] ?? 0) }))
    .sort((a, b) => b.score - a.score);

  const chosen = new Map<string, Line>();
  let room = MAX_CHARS;
  function take(line: Line | undefined): boolean {
    const size = line ? line.end - line.start + CHARS_AROUND_QUOTE : Infinity;
    if (!line || size > room || chosen.has(line.text)) return false;
    chosen.set(line.text, line);
    room -= size;
    return true;
  }
  for (const { line, score } of ranked) {
    if (chosen.size >= MAX_QUOTES || score < (ranked[0]?.score ?? 0) - WEAK_MARGIN) break;
    // "Run this:" is no answer without what follows it.
    if (take(line) && /[:：]$/.test(line.text))
      take(all.find(({ source, start }) => source === line.source && start >= line.end));
  }
  return [...chosen.values()].map((line, i) => {
    const citation = cite(line.source, line);
    return { lead: i > 0 ? '\n\n' : '', text: citation.quote, support: 'supported', citations: [citation] };
  });
}
