import { isEverything } from '../../../../../shared/filter';
import type { Candidate } from '../../../search/candidate';
import { isWorthASlot } from '../../../search/own-words';
import { rejectionTest } from '../../../search/rejected';
import type { Searcher } from '../../../search/searcher';
import type { Found } from '../../evidence';
import { askedBy, keywordsOf, type Asked } from './asked';
import { historyOf, isOfOtherDay, likeliestFirst, likeliestOf, poolLists, type Weighed } from './choose';
import { chancesOf, WEIGHTS, type Profile, type Weights } from './confidence';
import { entryCutter, inContext, type Entry } from './entries';
import type { Observed } from './features';
import { kinshipsOf, likelyUpdates } from './history';
import { laterPassages } from './later';
import { byRelevance, measure, withReading } from './measure';

/** Which lines of the passages answer the question, and how surely. */
export interface Weighing {
  /** The likeliest first. */
  entries: Weighed[];
  /** Those to give as the answer. */
  answer: Weighed[];
  /** The values that the answer has outdated, newest first. */
  earlier: Weighed[];
  /** That the answer is right. */
  chance: number;
  /** The chance that the notes have nothing on the subject. */
  unrelated: number;
  observed: Observed;
}

type Cut = (candidate: Candidate) => Entry[];

const PASSAGES_CUT = 16;
const ENTRIES_FOLLOWED = 2;
const OPENING_ENTRIES = 4;

function profileOf({ embedder, reranker, reader }: Searcher): Profile {
  if (!embedder()) return 'no models';
  return reranker(false) && reader() ? 'all models' : 'embedder';
}

/** The passages that the plan picks out with no words to match: the newest of a log, or what a day or a filter has. */
function pickedOut({ plan, keywords }: Asked, candidates: Candidate[]): Candidate[] {
  const newest = candidates.filter(({ need }) => need?.why === 'newest');
  if (newest.length > 0 || keywords.length > 0) return newest;
  if (plan.when) return candidates.filter(({ inRange }) => inRange);
  return isEverything(plan.filter) ? [] : candidates;
}

function certain(asked: Asked, opening: Entry[]): Weighing {
  const entries = opening.map((entry) => ({ ...entry, isForeign: false, chance: 1 / opening.length }));
  const observed = { asked, entries: [], kinships: [] };
  return { entries, answer: entries, earlier: [], chance: 1, unrelated: 0, observed };
}

/** Measures the entries of the best passages, and of later ones that may have outdated them. */
async function observe(searcher: Searcher, asked: Asked, candidates: Candidate[], cut: Cut): Promise<Observed> {
  const first = await measure(searcher, asked, candidates.slice(0, PASSAGES_CUT).flatMap(cut));
  // Both are searched from, since the best match is often on another thing, or only the note that has the old value.
  const byPassage = Map.groupBy(first.toSorted(byRelevance), ({ candidate }) => candidate);
  const best = asked.plan.newest
    ? [...byPassage.values()].slice(0, ENTRIES_FOLLOWED).flatMap(([top]) => top ?? [])
    : [];
  const later = new Map<number, Candidate>();
  for (const entry of best) {
    for (const found of await laterPassages(searcher, asked, entry)) {
      const known = candidates.find(({ passage }) => passage.id === found.passage.id);
      if (isWorthASlot(found, Infinity, asked.plan)) later.set(found.passage.id, known ?? found);
    }
  }
  const isNew = ({ candidate, start }: Entry): boolean =>
    !first.some((it) => it.candidate === candidate && it.start === start);
  const more = [...later.values()].flatMap(cut).filter(isNew);
  const earlier = best.map((entry) => ({
    entry,
    keywords: keywordsOf(entry.text, asked.plan, searcher.index.keywords),
  }));
  const second = more.length > 0 ? await measure(searcher, asked, more, earlier) : [];
  const entries = [...first, ...second];
  const kinships = kinshipsOf(entries, asked, searcher.index.keywords);
  const updates = likelyUpdates(best, entries, kinships);
  return { asked, kinships, entries: await withReading(searcher, asked, { entries, updates }, cut) };
}

function weighingOf(observed: Observed, weights: Weights): Weighing {
  const chances = chancesOf(observed, weights);
  const weighed = observed.entries.map((entry, i) => ({
    ...entry,
    chance: isOfOtherDay(entry, observed.asked.plan) ? 0 : (chances.entries[i] ?? 0),
  }));
  const entries = weighed.toSorted(likeliestFirst);
  poolLists(entries, observed.asked.keywords);
  const likeliest = likeliestOf(entries);
  const [newest, ...earlier] = likeliest[0] ? historyOf(likeliest[0], weighed, chances, observed.asked.plan) : [];
  const shown = [...new Set([newest ?? [], likeliest, earlier].flat())];
  // The user's own words on a subject come before a clipping's, however well that matches.
  const own = entries.find(({ candidate }) => candidate.need?.why === 'own');
  return {
    entries,
    answer: [...new Set([own ?? [], shown].flat())].filter((entry) => !earlier.includes(entry)),
    earlier,
    chance: shown.reduce((sum, { chance }) => sum + chance, 0),
    unrelated: chances.unrelated,
    observed,
  };
}

/** Cuts the best passages into entries, and gives each its chance of being the answer. `leftOut` is notes not to use. */
export async function weigh(searcher: Searcher, found: Found, leftOut = new Set<string>()): Promise<Found> {
  const { plan } = found;
  const { index } = searcher;
  const asked = askedBy(plan, index.keywords);
  const isRejected = rejectionTest(plan);
  const entriesOf = entryCutter(index, isRejected);
  const cut: Cut = (candidate) =>
    leftOut.has(candidate.passage.path)
      ? []
      : entriesOf(candidate).filter((entry) => !isRejected(entry.text) && !isRejected(inContext(entry)));
  const usable = found.candidates.filter((candidate, rank) => isWorthASlot(candidate, rank, plan));

  const opening = pickedOut(asked, usable).flatMap(cut).slice(0, OPENING_ENTRIES);
  if (opening.length > 0) return { ...found, weighing: certain(asked, opening) };

  const observed = await observe(searcher, asked, usable, cut);
  return {
    ...found,
    candidates: [...new Set([...found.candidates, ...observed.entries.map(({ candidate }) => candidate)])],
    weighing: weighingOf(observed, WEIGHTS[profileOf(searcher)]),
  };
}
