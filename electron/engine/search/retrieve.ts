import type { Stages } from '../../../shared/evaluation';
import type { Library } from '../app/library';
import type { Embedder } from '../models/models';
import type { Probe } from './search-text';
import type { Query } from '../question/understand';
import type { Pattern } from '../store/keyword-store';
import type { Candidate } from './candidate';
import { collapseCopies } from './copies';
import { match, type Meaning } from './matcher';
import { favourOwnWords } from './own-words';
import { rerank } from './rerank';
import { MAX_RERANKED } from './rerank-depth';

interface Meanings {
  embedder?: Embedder;
  topic?: Meaning;
  conversation?: Meaning;
}

const FIRST_WIDTH = 100;
const MAX_WIDTH = 25_600;
const MEANING_WEIGHT = 0.68;
// An English model still sees names and borrowed words in other languages, but little else.
const FOREIGN_MEANING_WEIGHT = 0.2;
// On the scale of scores, where a good match has about 0.75 and an unrelated passage 0.1.
// So the right days or the exact term settle a close call, and cannot bury a far better match.
const IN_RANGE_BONUS = { sure: 0.45, unsure: 0.3 };
const EXACT_BONUS = 0.2;
// What is left of the score of a passage that states another date than the one asked about.
const OUT_OF_RANGE_SHARE = 0.5;
const MAX_EXACT_MATCHES = 1000;

async function meaningsOf(library: Library, query: Query, stages: Stages): Promise<Meanings> {
  const embedder = stages === 'keywords' ? undefined : library.embedder();
  if (!embedder) return {};
  const knowsLanguage = embedder.spec.multilingual || query.language === 'en';
  const weight = stages === 'vectors' ? 1 : knowsLanguage ? MEANING_WEIGHT : FOREIGN_MEANING_WEIGHT;
  const of = async (probe?: Probe): Promise<Meaning | undefined> => {
    const [vector] = probe?.text ? await embedder.embed('query', [probe.text]) : [];
    return vector && { embedder, vector, weight };
  };
  return { embedder, topic: await of(query.topic), conversation: await of(query.conversation) };
}

function rank(library: Library, query: Query, meanings: Meanings, width: number, stages: Stages): Candidate[] {
  const { index } = library;
  const { scope, time, conversation } = query;
  const scopes = time ? [scope, time.ids] : [scope];
  const withKeywords = (probe: Probe): Probe => (stages === 'vectors' ? { ...probe, patterns: [] } : probe);
  const holding = (patterns: Pattern[]): Set<number> =>
    new Set(
      index.keywords.passages(stages === 'vectors' ? [] : patterns, MAX_EXACT_MATCHES, scope).map(({ id }) => id),
    );

  const topic = match(library, withKeywords(query.topic), meanings.topic, scopes, width);
  const earlier = conversation && match(library, withKeywords(conversation), meanings.conversation, scopes, width);
  const exact = query.exact.map((pattern) => holding([pattern]));
  const [dated, naming] = [new Set(time?.ids), holding(time?.spellings ?? [])];
  // With no topic, the time or the filters alone say what is wanted.
  const listed = time?.ids ?? (query.topic.text === '' ? scope : undefined) ?? [];
  const named = [listed, naming, ...exact].flatMap((ids) => [...ids].slice(0, width));
  const allowed = scope && new Set(scope);

  const candidates = index.passages
    .byIds([...topic.ids, ...(earlier?.ids ?? []), ...named].filter((id) => !allowed || allowed.has(id)))
    .map((passage): Candidate => {
      const vector = meanings.embedder && index.vectors.get(meanings.embedder.fingerprint, passage.hash);
      const own = topic.score(passage, vector);
      const carried = Math.max(0, earlier?.score(passage, vector).score ?? 0);
      // For a question that stands alone, the conversation can only lift what already matches it.
      const fused = conversation?.lean ? own.score + conversation.lean * carried : own.score * (1 + carried);
      const exactShare = exact.filter((ids) => ids.has(passage.id)).length / Math.max(1, exact.length);
      const closeness = dated.has(passage.id) ? 1 : naming.has(passage.id) ? 0.75 : 0;
      const weight = time?.isSure && closeness === 0 && passage.date ? OUT_OF_RANGE_SHARE : 1;
      const score =
        weight * fused + IN_RANGE_BONUS[time?.isSure ? 'sure' : 'unsure'] * closeness + EXACT_BONUS * exactShare;
      return { ...own, passage, vector, score, weight, inRange: closeness > 0, exact: exactShare, copies: [] };
    });
  return favourOwnWords(index, query, candidates).sort(byScore);
}

/** Ties go to the newer passage, and then by place, so the order never depends on that of indexing. */
function byScore({ score: a, passage: p }: Candidate, { score: b, passage: q }: Candidate): number {
  const order = (x: string, y: string): number => Number(x > y) - Number(x < y);
  return b - a || order(q.date?.from ?? '', p.date?.from ?? '') || order(p.path, q.path) || p.start - q.start;
}

/** The best distinct passages for a query. */
export async function retrieve(
  library: Library,
  query: Query,
  limit: number,
  stages: Stages = 'full',
): Promise<Candidate[]> {
  const meanings = await meaningsOf(library, query, stages);
  const wanted = Math.max(limit, MAX_RERANKED);
  const candidates = library.index.snapshot(() => {
    // Copies can fill the whole net, so it widens until they no longer crowd the rest out.
    for (let width = Math.max(FIRST_WIDTH, wanted); ; width *= 4) {
      const distinct = collapseCopies(rank(library, query, meanings, width, stages), wanted);
      const copies = distinct.reduce((sum, candidate) => sum + candidate.copies.length, 0);
      if (copies < width / 2 || width >= MAX_WIDTH) return distinct;
    }
  });
  const reranker = stages === 'full' ? library.reranker() : undefined;
  return (reranker ? await rerank(reranker, library.rerankDepth, query, candidates) : candidates).slice(0, limit);
}
