import type { Library } from '../library/library';
import type { Query } from '../question/understand';
import type { StoredPassage } from '../store/passage-store';
import { dayOf } from '../text/days';
import { contentTerms } from '../text/language';
import { plain } from '../text/plain';
import { slice } from '../text/spans';
import { statementsOf } from '../text/statements';
import { terms } from '../text/terms';
import { placed, unranked, type Candidate } from './candidate';
import { similarityOf } from './matcher';

/** A passage's statement that holds most of the question. */
interface Entry {
  passage: StoredPassage;
  line: string;
  /** The question's terms that it holds, or that stand above it. */
  held: string[];
}

const TERMS_TRIED = 6;
const NEWEST_FOR_EACH = 8;
const MAX_READ = 40;
// An undated best match may be the page about the subject, with the diary's entries just below it.
const DATED_WITHIN = 6;
const CLOSE_SHARE = 0.75;
// A reworded entry, "bump" for "upgrade", is this like the best match, and nearly as like the question.
const MIN_LIKENESS = 0.5;
const QUESTION_MARGIN = 0.2;
// A name in the question must be in the entry: the newest version of another program is no answer.
const ASKS_WHEN = /\b(?:when|how long|last time)\b/i;
const NAME = /(?<=\S\s+)\p{Lu}[\p{L}\p{N}]+/gu;

function entryOf(passage: StoredPassage, weights: Map<string, number>): Entry {
  const heldIn = (text: string): string[] => [...new Set(terms(text))].filter((term) => weights.has(term));
  const worth = (line: string): number => heldIn(line).reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  const statements = statementsOf(passage.text).map((span) => slice(passage.text, span));
  const [headings, body] = [true, false].map((is) => statements.filter((line) => /^(?:- )?#{1,6} /.test(line) === is));
  const [line = passage.text] = (body ?? []).sort((a, b) => worth(plain(b)) - worth(plain(a)));
  return { passage, line: plain(line), held: heldIn(plain([passage.context, ...(headings ?? []), line].join('\n'))) };
}

/** Puts first the newest dated passage that says the same kind of thing as the best match, or else the best dated one. */
export async function preferNewest(library: Library, query: Query, ranked: Candidate[]): Promise<Candidate[]> {
  const [first] = ranked;
  const dated = ranked
    .slice(1, DATED_WITHIN)
    .find(({ passage, score }) => passage.date && score >= (first?.score ?? 0) * CLOSE_SHARE);
  const newest = (await newestLike(library, query, ranked, first)) ?? (await newestLike(library, query, ranked, dated));
  return newest
    ? placed(ranked, { ...unranked(newest.passage), need: { why: 'newest', question: newest.line } }, 0)
    : ranked;
}

async function newestLike(
  library: Library,
  query: Query,
  ranked: Candidate[],
  first?: Candidate,
): Promise<Entry | undefined> {
  const { keywords, passages } = library.index;
  const wanted = contentTerms(query.standalone, query.language).slice(0, TERMS_TRIED);
  if (!first || wanted.length === 0) return undefined;
  const weights = new Map(keywords.weights(wanted).map((weight, i) => [wanted[i] ?? '', weight]));
  const best = entryOf(first.passage, weights);
  const [until = ''] = [dayOf(query.now), query.time?.range.to ?? []].flat().sort();

  const recent = [best.held, ...wanted.map((term) => [term])].flatMap((all) =>
    all.length > 0 ? keywords.newest(all, until, NEWEST_FOR_EACH, query.scope) : [],
  );
  const names = terms((query.standalone.match(NAME) ?? []).join(' ')).filter((name) => best.held.includes(name));
  // A name alone tells when someone was last written of, but not what they weigh now.
  const isOnlyNamed = names.length > 0 && names.length === best.held.length && names.length < wanted.length;
  if (isOnlyNamed && !ASKS_WHEN.test(query.text)) return undefined;
  const dayOfEntry = ({ date }: StoredPassage): string => date?.from ?? '';
  const pool = new Map([...passages.byIds(recent), ...ranked.map(({ passage }) => passage)].map((it) => [it.id, it]));
  const newer = [...pool.values()]
    .filter((it) => dayOfEntry(it) > dayOfEntry(first.passage) && dayOfEntry(it) <= until)
    .filter(({ standing }) => standing === 'own' || standing === first.passage.standing)
    .sort((a, b) => dayOfEntry(b).localeCompare(dayOfEntry(a)) || a.start - b.start)
    .map((passage) => entryOf(passage, weights))
    .filter(({ held }) => names.every((name) => held.includes(name)));

  const holdsAsMuch = ({ held }: Entry): boolean =>
    best.held.length > 0 && best.held.every((term) => held.includes(term));
  const sure = newer.findIndex(holdsAsMuch);
  const reworded = await firstAlike(
    library,
    query,
    best,
    newer.slice(0, sure < 0 ? MAX_READ : Math.min(sure, MAX_READ)),
  );
  const newest = reworded ?? newer[sure] ?? best;
  return newest.passage.date && newest.passage.date.from <= until ? newest : undefined;
}

async function firstAlike(library: Library, query: Query, best: Entry, entries: Entry[]): Promise<Entry | undefined> {
  const embedder = library.embedder();
  if (!embedder || entries.length === 0) return undefined;
  const [question] = await embedder.embed('query', [query.standalone]);
  const [known, ...vectors] = await embedder.embed(
    'passage',
    [best, ...entries].map(({ line }) => line),
  );
  if (!question || !known) return undefined;
  const likeness = (vector: Float32Array, other: Float32Array): number => similarityOf({ embedder, vector }, other);
  const bar = likeness(question, known) - QUESTION_MARGIN;
  return entries[vectors.findIndex((it) => likeness(known, it) >= MIN_LIKENESS && likeness(question, it) >= bar)];
}
