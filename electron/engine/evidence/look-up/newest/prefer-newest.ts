import type { Searcher } from '../../../search/searcher';
import type { Plan } from '../../../../../shared/plan';
import { contentTerms } from '../../../text/language';
import { terms } from '../../../text/terms';
import { placed, unranked, type Candidate } from '../../../search/candidate';
import { similarityOf } from '../../../search/matcher';
import { entriesOf, tellingPart, type Entry } from './entries';
import { newestOfLog } from './log';
import { askedBy, states, continued, type Asked, type Read } from './succession';
import { BARE_NUMBER } from './values';

interface LatestValueSearch {
  searcher: Searcher;
  plan: Plan;
  ranked: Candidate[];
  wanted: string[];
  /** The last day that counts. */
  until: string;
}

const TERMS_TRIED = 6;
const NEWEST_FOR_EACH = 8;
const PASSAGES_READ = 6;
const ENTRIES_JUDGED = 16;
const MAX_LATER = 32;
const ROUNDS = 3;
// A fit is a similarity, plus these for each step of the reranker's logit and for holding all of the question's words.
const FIT = { logit: 0.05, words: 0.2 };
// An undated best match may be the page about the subject, with the diary's entries just below it.
const UNDATED_MARGIN = 0.25;

const hasOwnTerm = ({ statements }: Entry): boolean => statements.some(({ own }) => own.length > 0);

/** Without an embedder, only the same words make two texts alike. */
async function read({ searcher, plan }: LatestValueSearch, entries: Entry[]): Promise<Read[]> {
  const embedder = searcher.embedder();
  if (!embedder || entries.length === 0) return entries.map((entry) => ({ ...entry, closeness: 0 }));
  const [vector = new Float32Array()] = await embedder.embed('query', [plan.subject]);
  const vectors = await embedder.embed(
    'passage',
    entries.map(({ text }) => text),
  );
  return entries.map((entry, i) => ({
    ...entry,
    vector: vectors[i],
    closeness: similarityOf({ embedder, vector }, vectors[i] ?? vector),
  }));
}

function likenessIn({ searcher }: LatestValueSearch): (a: Read, b: Read) => number {
  const embedder = searcher.embedder();
  return ({ vector, held }, other) =>
    embedder && vector && other.vector
      ? similarityOf({ embedder, vector }, other.vector)
      : Number(held.length > 0 && held.every((term) => other.held.includes(term)));
}

/** The dated entry that answers best, whatever its age. Nothing, if an undated one answers far better. */
async function bestDated(search: LatestValueSearch): Promise<Read | undefined> {
  const { searcher, plan, ranked, wanted, until } = search;
  const weights = searcher.index.keywords.weights(wanted);
  const total = weights.reduce((sum, weight) => sum + weight, 0) || 1;
  const share = ({ held }: Entry): number =>
    wanted.reduce((sum, term, i) => sum + (held.includes(term) ? (weights[i] ?? 0) : 0), 0) / total;
  const all = ranked
    .slice(0, PASSAGES_READ)
    .filter(({ passage }, rank) => passage.standing === 'own' || (rank === 0 && passage.date))
    .flatMap(({ passage }) => entriesOf(passage, wanted))
    .filter(({ day }) => day <= until)
    .sort((a, b) => share(b) - share(a) || Number(hasOwnTerm(b)) - Number(hasOwnTerm(a)));
  const entries = await read(search, all.slice(0, ENTRIES_JUDGED));
  const reranker = ranked[0]?.relevance === undefined ? undefined : searcher.reranker();
  const logits = await reranker?.(entries.map(({ inContext }) => [plan.subject, inContext]));
  const fits = entries
    .map((entry, i) => ({
      entry,
      fit: entry.closeness + FIT.logit * (logits?.[i]?.[0] ?? 0) + FIT.words * share(entry),
    }))
    .sort((a, b) => b.fit - a.fit);
  return fits.find(({ entry, fit }) => entry.day && fit >= (fits[0]?.fit ?? 0) - UNDATED_MARGIN)?.entry;
}

/** The entries after the last one that could replace it, oldest first. */
function laterThan(
  last: Entry,
  best: Entry,
  asked: Asked,
  { searcher, plan, ranked, wanted, until }: LatestValueSearch,
): Entry[] {
  const { keywords, passages } = searcher.index;
  const others = [...last.names.slice(0, TERMS_TRIED), ...(asked.kind === 'measure' ? asked.measures : [])];
  const recent = [best.held, ...[...wanted, ...others].map((term) => [term])].flatMap((all) =>
    all.length > 0 ? keywords.newest(all, until, NEWEST_FOR_EACH, plan.filter) : [],
  );
  const pool = new Map([...passages.byIds(recent), ...ranked.map(({ passage }) => passage)].map((it) => [it.id, it]));
  // A name in the question must be in the entry: the newest version of another program is no answer.
  const named = terms(plan.names?.join(' ') ?? '').filter((name) => best.held.includes(name));
  const hasUnit = asked.kind === 'measure' && !asked.measures.includes(BARE_NUMBER);
  const isOfSame = ({ held }: Entry): boolean =>
    named.every((name) => held.includes(name)) || (hasUnit && held.length > 1);
  return [...pool.values()]
    .filter(({ date }) => date && date.from > last.day && date.from <= until)
    .filter(({ standing }) => standing === 'own' || standing === best.passage.standing)
    .flatMap((passage) => entriesOf(passage, wanted))
    .filter((entry) => states(entry, asked, wanted) && isOfSame(entry))
    .filter((entry) => asked.kind === 'measure' || asked.kind === 'name' || entry.held.length > 0)
    .sort((a, b) => Number(b.held.length > 0) - Number(a.held.length > 0) || b.day.localeCompare(a.day))
    .slice(0, MAX_LATER)
    .sort((a, b) => a.day.localeCompare(b.day) || b.held.length - a.held.length);
}

/**
 * Puts first the entry that says how things stand now: the best match, or the last of those that replaced it.
 * Where that is a guess, the entry before it comes second.
 */
export async function preferNewest(searcher: Searcher, plan: Plan, ranked: Candidate[]): Promise<Candidate[]> {
  const wanted = contentTerms(plan.subject, plan.language).slice(0, TERMS_TRIED);
  const isAsked = plan.newest === 'asked';
  if (wanted.length === 0 || !ranked.slice(0, isAsked ? PASSAGES_READ : 2).some(({ passage }) => passage.date))
    return ranked;
  const [until = ''] = [plan.today, plan.when?.to ?? []].flat().sort();
  const search = { searcher, plan, ranked, wanted, until };
  const head = isAsked ? newestOfLog(searcher.index, plan, ranked.slice(0, PASSAGES_READ), until) : undefined;
  if (head) return placed(ranked, { ...unranked(head.passage), need: { why: 'newest', span: head.span } }, 0);

  const best = await bestDated(search);
  if (!best) return ranked;
  const asked = askedBy(plan, best, wanted);
  const named = terms(plan.names?.join(' ') ?? '');
  // A name alone tells when someone was last written of, but not what they weigh now.
  const isOnlyNamed =
    named.length < wanted.length && best.held.length > 0 && best.held.every((it) => named.includes(it));
  if (asked.kind === 'anything' && isOnlyNamed) return ranked;
  if (!isAsked && (asked.kind === 'event' || asked.kind === 'anything')) return ranked;
  let chain = [best];
  // Each entry that is found has names of its own, which may lead to a later one.
  for (let round = 0, length = 0; round < ROUNDS && chain.length > length; round++) {
    length = chain.length;
    const later = await read(search, laterThan(chain.at(-1) ?? best, best, asked, search));
    chain = continued(chain, later, { asked, wanted, isStrict: !isAsked, likeness: likenessIn(search) });
  }
  const [newest = best, before] = chain.toReversed();
  if (!isAsked && !before) return ranked;

  const needing = (entry: Entry, why: 'newest' | 'earlier'): Candidate => {
    const isValued = asked.kind === 'measure' || asked.kind === 'name';
    const span = tellingPart(entry, (it) => it.own.length > 0 || (isValued && states(it, asked, wanted)));
    return { ...unranked(entry.passage), need: { why, span } };
  };
  const isSure = isAsked && asked.kind !== 'event' && hasOwnTerm(newest);
  const withNewest = placed(ranked, needing(newest, 'newest'), 0);
  return before && !isSure ? placed(withNewest, needing(isAsked ? before : best, 'earlier'), 1) : withNewest;
}
