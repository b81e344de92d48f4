import { isTableFile } from '../../../../../shared/formats';
import type { DayRange, Span } from '../../../../../shared/answer';
import { allOf, conditionsIn, partsOf, type Filter } from '../../../../../shared/filter';
import type { Plan } from '../../../../../shared/plan';
import { ALL_DAYS } from '../../../../../shared/plan-fields';
import { memoise } from '../../../base/memoise';
import { namesAmong } from '../../../plan/names';
import type { Token } from '../../../plan/tokens';
import type { Searcher } from '../../../search/searcher';
import type { StoredPassage } from '../../../store/passage-store';
import { formsOf } from '../../../text/figure-words';
import { terms } from '../../../text/terms';
import { chanceOf, holdingTest, isCounted, type Event, type Held } from './happened';
import { judge } from './judge';
import { linesOf, type Line } from './lines';

export interface Judged extends Line {
  /** That it tells that the event happened. */
  chance: number;
  isCounted: boolean;
  hasAllWords: boolean;
  /** As much of its line as holds the words. */
  quoted: Span;
}

interface Within {
  scope: Filter;
  /** The days that were asked about, for SQL and for one line. */
  days: Filter;
  isAsked: (line: Line) => boolean;
}

// Passages that have every word are all read, up to a diary of fifty years. Of the others, the nearest in meaning are.
const PASSAGES = { withAllWords: 20_000, nearest: 30, elsewhere: 20 };

/** "Thirty lengths at the lido" has none of the words of "swim", so passages are searched for by meaning too. */
async function nearestPassages(
  { index, embedder, vectorSearch }: Searcher,
  { statement }: Event,
  filter: Filter,
): Promise<StoredPassage[]> {
  const model = embedder();
  const [vector] = (await model?.embed('query', [statement])) ?? [];
  if (!model || !vector) return [];
  const among = new Set(index.vectors.idsFor(model.fingerprint, index.filters.passageIds(filter)));
  const found = vectorSearch.nearest(model.fingerprint, vector, PASSAGES.nearest, among);
  const passages = index.passages.byIds(index.vectors.passagesOf(found.map(({ id }) => id)));
  const kept = index.filters.keep(
    passages.map(({ id }) => id),
    filter,
  );
  return passages.filter(({ id, standing, path }) => kept.has(id) && standing === 'own' && !isTableFile(path));
}

/** Passages overlap, and a line's sentences tell one thing. So each line is kept once, by its likeliest sentence. */
function bestOfEachLine(lines: Judged[]): Judged[] {
  const byLine = Map.groupBy(lines, ({ passage, paragraph }) => `${passage.noteId} ${paragraph}`);
  const best = [...byLine.values()].map((all) => all.reduce((a, b) => (b.chance > a.chance ? b : a)));
  return best.sort((a, b) => a.passage.path.localeCompare(b.passage.path) || a.paragraph - b.paragraph);
}

export async function findLines(
  searcher: Searcher,
  { subject, names = [], language, compute }: Plan,
  { scope, days, isAsked }: Within,
): Promise<{ lines: Judged[]; isCutShort: boolean; isToldElsewhere: () => boolean }> {
  const { index } = searcher;
  const words = subject.split(/\s+/).filter((word) => terms(word).length > 0);
  if (words.length === 0) return { lines: [], isCutShort: false, isToldElsewhere: () => false };
  const statement = (compute?.from.kind === 'diary' && compute.from.statement) || `I ${subject}.`;
  const isName = memoise(
    (token: Token) => namesAmong([{ ...token, start: 0 }], index).length > 0,
    ({ word }) => word,
  );
  const event = { words, statement, language, isName };
  const heldBy = holdingTest(event);
  const withWords = (some: string[], filter: Filter, limit: number): StoredPassage[] =>
    index.passages.inProse(
      some.flatMap((word) => terms(word.replace(/['’]s$/, ''))).map(formsOf),
      index.filters.passageIds(filter),
      limit,
    );

  const dated = allOf(scope, days, { kind: 'days', days: ALL_DAYS });
  const named = words.filter((word) => names.includes(word));
  const passages = [
    ...withWords(words, scope, PASSAGES.withAllWords),
    ...(named.length > 0 && named.length < words.length ? withWords(named, dated, PASSAGES.withAllWords) : []),
    ...(await nearestPassages(searcher, event, dated)),
  ];
  const distinct = [...new Map(passages.map((passage) => [passage.id, passage])).values()];
  // Another person's deed is never counted, however like it is.
  const hasNames = ({ nearby }: Held): boolean => words.every((word, i) => nearby[i] || !named.includes(word));
  const withTables = new Set(index.tables.all().map(({ path }) => path));
  const heldIn = (some: StoredPassage[], isWanted: Within['isAsked']): [Line, Held][] =>
    some
      .flatMap((passage) => linesOf(passage, withTables.has(passage.path)))
      .filter(isWanted)
      .map((line): [Line, Held] => [line, heldBy(line)])
      .filter(([, held]) => hasNames(held) && !held.isOnlyBeside);

  const candidates = heldIn(
    distinct.filter(({ date }) => !date || mayBeAsked(date, days)),
    isAsked,
  );
  const { features, isCutShort } = await judge(candidates, event, searcher);
  const lines = candidates.map(([line, { inSentence, nearby }], i): Judged => {
    const own = features[i];
    const hasAllWords = nearby.every(Boolean);
    const quoted = hasAllWords && !inSentence.every(Boolean) ? line.around : { start: line.start, end: line.end };
    return {
      ...line,
      chance: own ? chanceOf(own) : 0,
      isCounted: own !== undefined && isCounted(own),
      hasAllWords,
      quoted,
    };
  });
  const isToldElsewhere = (): boolean =>
    heldIn(withWords(words, scope, PASSAGES.elsewhere), () => true).some(([, { nearby }]) => nearby.every(Boolean));
  return { lines: bestOfEachLine(lines), isCutShort, isToldElsewhere };
}

/** Saves cutting up ten years of passages for a question about one month. */
function mayBeAsked({ from, to }: DayRange, days: Filter): boolean {
  const wanted = partsOf(days)
    .filter(({ kind }) => kind !== 'not')
    .flatMap(conditionsIn);
  return wanted.length === 0 || wanted.some((it) => it.kind === 'days' && from <= it.days.to && to >= it.days.from);
}
