// What the built-in models make of each entry. They are slow, so each reads only what the one before it found likeliest.
import { describeDays } from '../../../../../shared/describe-days';
import { dot } from '../../../base/dot';
import type { Likeness } from '../../../models/inference';
import type { Embedder } from '../../../models/models';
import { judgeRelevance } from '../../../search/rerank';
import type { Searcher } from '../../../search/searcher';
import { languageOf } from '../../../text/language';
import { holdsTest, shareOf, wordsOf, type Asked, type Keyword } from './asked';
import { inContext, type Entry } from './entries';

/** Each measure is missing where its model is, or cannot read the language. */
export interface Measured extends Entry {
  isForeign: boolean;
  likeness?: Likeness;
  /** The reranker's logit. */
  relevance?: number;
  /** By how much the reader prefers an answer from this entry to none. */
  reading?: number;
}

/** An entry that the ones being measured may have outdated. */
export interface Earlier {
  keywords: Keyword[];
  entry: Measured;
}

const ENTRIES_COMPARED = { first: 36, later: 20 };
const ENTRIES_RERANKED = { first: 16, later: 7 };
const ROWS_COMPARED = 10;
const ROWS_RERANKED = 4;
const PASSAGES_READ = 3;
const UPDATES_READ = 3;

/** An English entry and a foreign one may have vectors of different models, which cannot be compared. */
export function likenessBetween(a: Measured, b: Measured): number {
  return a.likeness && b.likeness && a.isForeign === b.isForeign
    ? Math.max(0, dot(a.likeness.vector, b.likeness.vector))
    : 0;
}

/** A first guess at how well an entry answers, which only decides what the slower models get to see. */
function promiseOf(entry: Measured, { keywords }: Asked, earlier: Earlier[]): number {
  const isHeld = holdsTest(entry.text);
  const kinships = earlier.map((old) => shareOf(old.keywords, isHeld) + likenessBetween(entry, old.entry));
  const match = shareOf(keywords, isHeld) / 2 + 2 * (entry.likeness?.whole ?? 0);
  return entry.candidate.score + match + 2 * Math.max(0, ...kinships);
}

/** The most promising entries, and the best of each passage that the answer needs. */
function likeliest(entries: Measured[], promise: (entry: Measured) => number, count: number, rows: number): Measured[] {
  const promises = new Map(entries.map((entry) => [entry, promise(entry)]));
  const ranked = entries.toSorted((a, b) => (promises.get(b) ?? 0) - (promises.get(a) ?? 0));
  // A table's rows are all alike, so they would crowd out every other note.
  const tables = Map.groupBy(
    ranked.filter(({ isRow }) => isRow),
    ({ candidate }) => candidate.passage.noteId,
  );
  const spare = new Set([...tables.values()].flatMap((own) => own.slice(rows)));
  const needed = Map.groupBy(
    ranked.filter(({ candidate }) => candidate.need),
    ({ candidate }) => candidate,
  );
  const best = ranked.filter((entry) => !spare.has(entry)).slice(0, count);
  return [...new Set([...best, ...[...needed.values()].flatMap((own) => own.slice(0, 2))])];
}

async function compared(embedder: Embedder | undefined, { words }: Asked, entries: Measured[]): Promise<Measured[]> {
  if (!embedder || entries.length === 0) return entries;
  const likenesses = await embedder.compare(words, entries.map(inContext).map(wordsOf));
  // On this scale, unrelated texts have about 0 with any embedder.
  const { unrelatedCosine } = embedder.spec;
  const scaled = (cosine: number): number => (cosine - unrelatedCosine) / (1 - unrelatedCosine);
  return entries.map((entry, i) => {
    const likeness = likenesses[i];
    return {
      ...entry,
      likeness: likeness && { ...likeness, whole: scaled(likeness.whole), words: likeness.words.map(scaled) },
    };
  });
}

/** Has the embedder and the reranker measure the entries, and keeps those that both have seen. */
export async function measure(
  searcher: Searcher,
  asked: Asked,
  all: Entry[],
  earlier: Earlier[] = [],
): Promise<Measured[]> {
  const { language } = asked.plan;
  const entries = all.map((entry) => ({
    ...entry,
    isForeign: language !== 'en' || languageOf(entry.candidate.passage.text) !== 'en',
  }));
  const round = earlier.length > 0 ? 'later' : 'first';
  const promise = (entry: Measured): number => promiseOf(entry, asked, earlier);
  const likely = likeliest(entries, promise, ENTRIES_COMPARED[round], ROWS_COMPARED);
  const [foreign, english] = [likely.filter((it) => it.isForeign), likely.filter((it) => !it.isForeign)];
  const alike = [
    ...(await compared(searcher.englishEmbedder() ?? searcher.embedder(), asked, english)),
    ...(await compared(searcher.embedder(), asked, foreign)),
  ];
  const best = likeliest(alike, promise, ENTRIES_RERANKED[round], ROWS_RERANKED);
  const texts = best.map((entry) => ({ text: inContext(entry), isForeign: entry.isForeign }));
  const logits = await judgeRelevance(searcher, asked.question, texts);
  return best.map((entry, i) => ({ ...entry, relevance: logits[i] }));
}

export const byRelevance = (a: Measured, b: Measured): number =>
  (b.relevance ?? 0) - (a.relevance ?? 0) || (b.likeness?.whole ?? 0) - (a.likeness?.whole ?? 0);

/**
 * Has the reader look for an answer in the passages of the best entries, and in each of `updates` by itself.
 * `cut` gives all of a passage's entries.
 */
export async function withReading(
  { reader: current }: Searcher,
  asked: Asked,
  { entries, updates }: Record<'entries' | 'updates', Measured[]>,
  cut: (candidate: Entry['candidate']) => Entry[],
): Promise<Measured[]> {
  const { plan } = asked;
  const reader = current();
  const english = entries.filter(({ isForeign }) => !isForeign).sort(byRelevance);
  const best = [...new Set(english.map(({ candidate }) => candidate))].slice(0, PASSAGES_READ);
  const apart = updates.filter(({ candidate, isForeign }) => !isForeign && !best.includes(candidate));
  const passages = [...best.map(cut), ...apart.slice(0, UPDATES_READ).map((entry) => [entry])];
  if (!reader || passages.length === 0) return entries;

  // The reader was taught on whole questions, and "she" is whoever the title names.
  const question = `${asked.question.replace(/[?.!\s]+$/, '')}?`;
  // A diary never says when something happened, since its date does.
  const asksWhenItWas = plan.asksFor === 'time' && plan.newest !== 'implied';
  const lineOf = ({ text, candidate: { passage } }: Entry): string =>
    asksWhenItWas && passage.date ? `On ${describeDays(passage.date)}: ${text}` : text;
  const piecesOf = (own: Entry[]): string[] =>
    [[own[0]?.via ?? [], own[0]?.above ?? []].flat().join(', '), ...own.map(lineOf)].map((text) =>
      text === '' ? '' : ` ${text}${/[.!?:]$/.test(text) ? '' : '.'}`,
    );
  const scores = await reader(passages.map((own) => [question, piecesOf(own)]));
  return entries.map((entry) => {
    const isSame = ({ candidate, start }: Entry): boolean => candidate === entry.candidate && start === entry.start;
    const at = passages.findIndex((own) => own.some(isSame));
    const position = passages[at]?.findIndex(isSame) ?? 0;
    return { ...entry, reading: scores[at]?.[position + 1] };
  });
}
