// Tells a rename from a deletion, much as Git does: by how much of a note that left is in one that came.
import path from 'node:path';
import { quickHash } from '../base/digest';
import type { Arrival, Departure } from '../store/move-store';
import type { NoteIndex } from '../store/note-index';
import { searchable } from '../text/plain';
import { terms } from '../text/terms';
import { findDate } from '../text/written-date';

type Stores = Pick<NoteIndex, 'notes' | 'keywords' | 'moves'>;

interface Pair {
  from: string;
  to: string;
  /** The phrases of the departed note's sketch that the new note holds. */
  shared: string[];
  sketchSize: number;
}

const PHRASE_TERMS = 3;
const SKETCH_PHRASES = 32;
// The start of a note tells it well enough, and a folder of thousands may move at once.
const CHARS_READ = 5000;
// One changed word spoils three phrases, so a lightly edited short note keeps only about half of them.
const KEPT_SHARE = 0.4;
// A phrase of more departed notes than this is a template's, and would pair each of them with every new note.
const MAX_HOLDERS = 8;
// A copy may be made a moment before the original is deleted.
const ARRIVAL_MS = 60_000;
// A note may be away for a while, as in the bin or while indexing is paused.
const DEPARTURE_MS = 7 * 86_400_000;

/** Every run of a few terms within a line, by its hash. A shorter line is one phrase. */
function phrasesOf(text: string): Map<number, string> {
  const phrases = new Map<number, string>();
  for (const line of searchable(text.slice(0, CHARS_READ)).split('\n')) {
    const all = terms(line);
    const count = Math.min(all.length, Math.max(1, all.length - PHRASE_TERMS + 1));
    for (let i = 0; i < count; i++) {
      const phrase = all.slice(i, i + PHRASE_TERMS).join(' ');
      phrases.set(quickHash(phrase), phrase);
    }
  }
  return phrases;
}

/** Call it before the note is removed, while its text is still there. */
export function recordDeparture({ notes, moves }: Stores, notePath: string): void {
  const hashes = [...phrasesOf(notes.text(notePath) ?? '').keys()];
  const sketch = hashes.sort((a, b) => a - b).slice(0, SKETCH_PHRASES);
  moves.addDeparture(notePath, sketch, Date.now());
}

/** The departed notes that each new note has enough in common with. */
function likelyPairs({ notes }: Stores, departures: Departure[], arrivals: Arrival[]): Pair[] {
  const sampled = departures.flatMap((departure) => departure.sketch.map((hash) => ({ hash, departure })));
  const byHash = Map.groupBy(sampled, ({ hash }) => hash);
  const byName = Map.groupBy(departures, (departure) => path.posix.basename(departure.path));
  function holdersOf(hash: number): Departure[] {
    const holders = byHash.get(hash) ?? [];
    return holders.length > MAX_HOLDERS ? [] : holders.map(({ departure }) => departure);
  }
  return arrivals.flatMap(({ path: to, arrivedAt }) => {
    const phrases = phrasesOf(notes.text(to) ?? '');
    const namesakes = byName.get(path.posix.basename(to)) ?? [];
    return [...new Set([...namesakes, ...[...phrases.keys()].flatMap(holdersOf)])]
      .filter((departure) => departure.arrivedAt < arrivedAt)
      .map(({ path: from, sketch }) => {
        const shared = sketch.flatMap((hash) => phrases.get(hash) ?? []);
        return { from, to, shared, sketchSize: sketch.length };
      })
      .filter(({ shared, sketchSize }) => shared.length > 0 && shared.length >= sketchSize * KEPT_SHARE);
  });
}

/** How many steps at the end of the path are unchanged: none after a rename, and one or more after a move. */
function stepsKept({ from, to }: Pair): number {
  const before = from.split('/').toReversed();
  const after = to.split('/').toReversed();
  const firstChange = before.findIndex((step, i) => step !== after[i]);
  return firstChange < 0 ? before.length : firstChange;
}

/** Daily notes are alike by habit, so one day's note is never taken for another's. */
function changesDay({ from, to }: Pair): boolean {
  const before = findDate(from)?.range.from;
  const after = findDate(to)?.range.from;
  return before !== undefined && after !== undefined && before !== after;
}

/** Whether they are still alike without the phrases that other notes have too, such as a template's. */
function sharesOwnWords({ keywords }: Stores, { shared, sketchSize, to }: Pair): boolean {
  const common = shared.filter((phrase) => keywords.isInOtherNote(phrase, to)).length;
  const own = shared.length - common;
  return own > 0 && own >= (sketchSize - common) * KEPT_SHARE;
}

/** Pairs the notes that have come with those that have left, the most alike first. */
export function recordMoves(stores: Stores): void {
  const { moves, notes } = stores;
  const departures = moves.departures();
  const arrivals = departures.length > 0 ? moves.arrivals() : [];
  const likeness = ({ shared, sketchSize }: Pair): number => shared.length / sketchSize;
  const pairs = likelyPairs(stores, departures, arrivals)
    .filter((pair) => !changesDay(pair))
    .sort((a, b) => stepsKept(b) - stepsKept(a) || likeness(b) - likeness(a));

  const left = new Set(departures.map((departure) => departure.path));
  const came = new Set(arrivals.map((arrival) => arrival.path));
  for (const pair of pairs) {
    if (!left.has(pair.from) || !came.has(pair.to)) continue;
    if (stepsKept(pair) === 0 && !sharesOwnWords(stores, pair)) continue;
    moves.addMove(pair.from, pair.to);
    left.delete(pair.from);
    came.delete(pair.to);
  }
  for (const reused of left) if (came.has(reused) && notes.get(reused)) moves.addReplacement(reused);
  moves.expire(Date.now() - ARRIVAL_MS, Date.now() - DEPARTURE_MS);
}
