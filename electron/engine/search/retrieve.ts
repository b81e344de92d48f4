import type { Stages } from '../../../shared/evaluation';
import { allOf, isEverything, type Filter } from '../../../shared/filter';
import type { Embedder } from '../models/models';
import type { Pattern } from '../store/match-syntax';
import { contentTerms, languageOf } from '../text/language';
import { phraseOf, terms } from '../text/terms';
import type { Candidate } from './candidate';
import { collapseCopies } from './copies';
import { daySpellings } from './day-spellings';
import { match, type Meaning } from './matcher';
import { favourOwnWords } from './own-words';
import { rejectionTest } from './rejected';
import { rerank } from './rerank';
import { MAX_RERANKED } from './rerank-depth';
import { scopeOf } from './scope';
import { searchTextOf, type SearchText } from './search-text';
import { ownWordsOf, type Search, type Searcher } from './searcher';

/** What is looked for: the question's own words, and what was being talked about. */
interface Sought {
  embedder?: Embedder;
  own: SearchText & { meaning?: Meaning };
  earlier?: SearchText & { meaning?: Meaning };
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
// What is left of the score of a passage that states another date than the one asked about, or was turned down.
const OUT_OF_RANGE_SHARE = 0.5;
const MAX_EXACT_MATCHES = 1000;
// A passage that only names the day is less surely about it than one written then.
const NAMED_DAY_SHARE = 0.75;

async function soughtBy(searcher: Searcher, search: Search, stages: Stages): Promise<Sought> {
  const { language, conversation, exact, prefix, spellings = [] } = search;
  const embedder = stages === 'keywords' ? undefined : searcher.embedder();
  const knowsLanguage = embedder?.spec.multilingual || language === 'en';
  const usualWeight = knowsLanguage ? MEANING_WEIGHT : FOREIGN_MEANING_WEIGHT;
  async function withMeaning({ text, patterns }: SearchText): Promise<Sought['own']> {
    const [vector] = embedder && text ? await embedder.embed('query', [text]) : [];
    if (stages === 'vectors')
      return { text, patterns: [], meaning: embedder && vector && { embedder, vector, weight: 1 } };
    return { text, patterns, meaning: embedder && vector && { embedder, vector, weight: usualWeight } };
  }
  const own = searchTextOf(ownWordsOf(search), language, exact);
  own.patterns.push(...spellings.flatMap(({ nearest, use }) => (use === 'also' ? phraseOf(nearest) : [])));
  if (prefix) own.patterns.push(`${prefix}*`);
  const earlier = conversation && searchTextOf(conversation.earlier, languageOf(conversation.earlier));
  return { embedder, own: await withMeaning(own), earlier: earlier && (await withMeaning(earlier)) };
}

function rank(searcher: Searcher, search: Search, sought: Sought, width: number, stages: Stages): Candidate[] {
  const { index } = searcher;
  const { filter, when, conversation } = search;
  const inDays = when && allOf(filter, { kind: 'days', days: when });
  const scope = scopeOf(index.filters, filter);
  const scopes = inDays ? [scope, scopeOf(index.filters, inDays)] : [scope];
  function holding(patterns: Pattern[]): Set<number> {
    if (stages === 'vectors') return new Set();
    const found = scope((limit, within) => index.keywords.passages(patterns, limit, within), MAX_EXACT_MATCHES);
    return new Set(found.map(({ id }) => id));
  }

  const own = match(searcher, sought.own, sought.own.meaning, scopes, width);
  const earlier = sought.earlier && match(searcher, sought.earlier, sought.earlier.meaning, scopes, width);
  const exact = (search.exact ?? []).map((phrase) => holding([phraseOf(phrase)]));
  const naming = holding(daySpellings(when));
  // With no words to go by, the days or the filter alone say what is wanted.
  const listedBy: Filter | undefined = inDays ?? (sought.own.text === '' && !isEverything(filter) ? filter : undefined);
  const listed = listedBy ? index.filters.passages(listedBy, width) : [];
  const named = [naming, ...exact].flatMap((ids) => [...ids].slice(0, width));
  // Passages that say the same share a vector, so some of those found by it may lie outside the filter.
  const ids = [...index.filters.keep([...own.ids, ...(earlier?.ids ?? []), ...listed, ...named], filter)];
  const dated = inDays ? index.filters.keep(ids, inDays) : new Set<number>();
  // "In May" may be no date at all, but a day that has notes can hardly mean anything else.
  const isSure = when !== undefined && when.kind !== 'period' && dated.size > 0;

  const isRejected = rejectionTest(search);
  // The passage of an answer that was turned down may also hold the one that is wanted.
  const newTerms = conversation?.weight ? contentTerms(conversation.asked, search.language) : [];
  const addsAnything = (text: string): boolean => terms(text).some((term) => newTerms.includes(term));

  const candidates = index.passages.byIds(ids).map((passage): Candidate => {
    const vector = sought.embedder && index.vectors.get(sought.embedder.fingerprint, passage.hash);
    const isForeign = sought.embedder?.spec.multilingual === true && languageOf(passage.text) !== search.language;
    const scores = own.score(passage, vector, isForeign);
    const carried = Math.max(0, earlier?.score(passage, vector).score ?? 0);
    // For a question that stands alone, the conversation can only lift what already matches it.
    const fused = conversation?.weight ? scores.score + conversation.weight * carried : scores.score * (1 + carried);
    const exactShare = exact.filter((holders) => holders.has(passage.id)).length / Math.max(1, exact.length);
    const closeness = Math.max(Number(dated.has(passage.id)), NAMED_DAY_SHARE * Number(naming.has(passage.id)));
    const isOtherDay = isSure && closeness === 0 && passage.date !== undefined;
    const weight =
      isOtherDay || (isRejected(`${passage.names} ${passage.text}`) && !addsAnything(passage.text))
        ? OUT_OF_RANGE_SHARE
        : 1;
    // A note with no date may well be about the summer that is asked after.
    const nearness = when?.kind === 'period' && !passage.date ? Math.max(closeness, NAMED_DAY_SHARE) : closeness;
    const score = weight * fused + IN_RANGE_BONUS[isSure ? 'sure' : 'unsure'] * nearness + EXACT_BONUS * exactShare;
    return { ...scores, passage, vector, score, weight, inRange: closeness > 0, exact: exactShare, copies: [] };
  });
  return favourOwnWords(index, search, candidates).sort(byScore);
}

/** Ties go to the newer passage, and then by place, so the order never depends on that of indexing. */
function byScore({ score: a, passage: p }: Candidate, { score: b, passage: q }: Candidate): number {
  const order = (x: string, y: string): number => Number(x > y) - Number(x < y);
  return b - a || order(q.date?.from ?? '', p.date?.from ?? '') || order(p.path, q.path) || p.start - q.start;
}

/** The best distinct passages for a subject and a filter. */
export async function retrieve(
  searcher: Searcher,
  search: Search,
  limit: number,
  stages: Stages = 'full',
): Promise<Candidate[]> {
  const sought = await soughtBy(searcher, search, stages);
  const wanted = Math.max(limit, MAX_RERANKED);
  const candidates = searcher.index.snapshot(() => {
    // Copies can fill the whole net, so it widens until they no longer crowd the rest out.
    for (let width = Math.max(FIRST_WIDTH, wanted); ; width *= 4) {
      const distinct = collapseCopies(rank(searcher, search, sought, width, stages), wanted);
      const copies = distinct.reduce((sum, candidate) => sum + candidate.copies.length, 0);
      if (copies < width / 2 || width >= MAX_WIDTH) return distinct;
    }
  });
  return (stages === 'full' ? await rerank(searcher, search, candidates) : candidates).slice(0, limit);
}
