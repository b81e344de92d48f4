import type { Found } from '../evidence/evidence';
import { otherHalf } from '../evidence/other-half';
import type { Candidate } from '../search/candidate';
import { isWorthASlot } from '../search/own-words';
import type { NoteIndex } from '../store/note-index';

// A CPU reads every token before the first word, so a model gets few passages where the answer is clear.
const CLEAR_FROM_CHANCE = 0.9;
const CHARS = { clear: 1200, doubtful: 4200 };
// A source's path, date and headings.
const HEADER_CHARS = 70;

/** The passages for a chat model: the answer's and its history in order, and then the next likeliest while there is room. */
export function passagesToSend(found: Found, index: NoteIndex): Candidate[] {
  const { plan, candidates, weighing } = found;
  const { answer = [], earlier = [], entries = [], chance = 0 } = weighing ?? {};
  const usable = candidates.filter((candidate, rank) => isWorthASlot(candidate, rank, plan));
  const needed = [...[...answer, ...earlier].map(({ candidate }) => candidate), ...usable.filter(({ need }) => need)];
  const likely = entries.filter((entry) => entry.chance > 0).map(({ candidate }) => candidate);
  // Entries of other days than the one asked about have no chance, and would only mislead.
  const unweighed = usable.filter((candidate) => !entries.some((entry) => entry.candidate === candidate));

  const chosen = new Map<number, Candidate>();
  let room = CHARS[chance >= CLEAR_FROM_CHANCE ? 'clear' : 'doubtful'];
  const halves = needed.flatMap((candidate) => otherHalf(candidate, index, plan.filter) ?? []);
  for (const candidate of [...needed, ...halves, ...likely, ...unweighed]) {
    const { id, text } = candidate.passage;
    const size = text.length + HEADER_CHARS;
    if (chosen.has(id) || (size > room && !needed.includes(candidate))) continue;
    chosen.set(id, candidate);
    room -= size;
  }
  return [...chosen.values()];
}
