import type { Plan } from '../../../../../shared/plan';
import type { Entry } from './entries';
import { BARE_NUMBER, type Values } from './values';

/** An entry with its meaning. */
export interface Read extends Entry {
  vector?: Float32Array;
  /** Its similarity to the question. */
  closeness: number;
}

/** What a later entry must state to replace an earlier one. A passing mention states none of it. */
export type Asked =
  { kind: 'event' } | { kind: 'measure'; measures: string[] } | { kind: 'name' } | { kind: 'anything' };

// Similarities to an entry that it would replace. The more else they share, the less alike they need be.
const ALIKE = { alone: 0.55, withWord: 0.4, withName: 0.2, withNameAndUnit: 0.35 };
// How much less like the question than the best match an entry may be.
const QUESTION_MARGIN = 0.35;

const shares = (a: string[], b: string[]): boolean => a.some((it) => b.includes(it));

/** Judged by the question, and by what its best match says beside the question's own words. */
export function askedBy({ asksFor, newest }: Plan, best: Entry, wanted: string[]): Asked {
  if (asksFor === 'time') return { kind: 'event' };
  const [focus = best] = best.statements
    .filter(({ own }) => own.length > 0)
    .sort((a, b) => b.own.length - a.own.length);
  const { measures } = focus.measures.length === 0 && asksFor === 'amount' ? best : focus;
  const units = measures.filter((it) => it !== BARE_NUMBER);
  if (measures.length > 0 && asksFor !== 'name')
    return { kind: 'measure', measures: units.length > 0 ? units : measures };
  // This decides whether a later entry must hold a name. "Which gym do I go to?" wants one, and "what do I eat?" does
  // not, although its best match may hold a name, as nearly any entry does.
  const mayBeNamed = newest === 'asked' || asksFor === 'choice';
  const isNamed = asksFor === 'name' || (mayBeNamed && best.names.some((name) => !wanted.includes(name)));
  return { kind: isNamed ? 'name' : 'anything' };
}

/** Whether it states the kind of thing that is asked for. */
export function states({ measures, names, isFact }: Values, asked: Asked, known: string[]): boolean {
  if (asked.kind === 'event') return isFact;
  if (asked.kind === 'measure') return shares(measures, asked.measures);
  return asked.kind !== 'name' || names.some((name) => !known.includes(name));
}

/** People name what they replace: "left Acme", "Ann is leaving". */
function sharesName(a: Entry, b: Entry, wanted: string[]): boolean {
  return a.capitalised.some(
    (name) => !wanted.includes(name) && b.capitalised.includes(name) && [...a.names, ...b.names].includes(name),
  );
}

/** What is looked for, and how. */
export interface Criteria {
  asked: Asked;
  wanted: string[];
  /** Where the question did not ask for the newest, only a plain case counts. */
  isStrict: boolean;
  likeness: (a: Read, b: Read) => number;
}

function replaces(entry: Read, chain: Read[], { asked, wanted, isStrict, likeness }: Criteria): boolean {
  const [best, last] = [chain[0], chain.at(-1)];
  const known = [...wanted, ...chain.flatMap(({ capitalised }) => capitalised)];
  if (!best || !last || entry.day <= last.day || !states(entry, asked, known)) return false;
  const alike = Math.max(...chain.map((it) => likeness(it, entry)));
  const isOnSubject = entry.held.length > 0 && entry.closeness >= best.closeness - QUESTION_MARGIN;
  if (isStrict) return isOnSubject && alike >= ALIKE.withWord;
  const holdsAsMuch = best.held.length > 0 && best.held.every((term) => entry.held.includes(term));
  // Only one step away from the question's words, or any name would lead on to any other.
  const isLinked = last.held.length > 0 && sharesName(last, entry, wanted);
  return {
    event: holdsAsMuch || (isOnSubject && alike >= ALIKE.withWord),
    measure: isOnSubject || holdsAsMuch || alike >= (isLinked ? ALIKE.withNameAndUnit : ALIKE.alone),
    name: (isLinked || isOnSubject) && alike >= (isLinked ? ALIKE.withName : ALIKE.withWord),
    anything: isOnSubject && alike >= (holdsAsMuch ? ALIKE.withWord : ALIKE.alone),
  }[asked.kind];
}

/** Adds each later entry that replaces the one before it. The chain starts with the best match; `later` is oldest first. */
export function continued(chain: Read[], later: Read[], criteria: Criteria): Read[] {
  return later.reduce((soFar, entry) => (replaces(entry, soFar, criteria) ? [...soFar, entry] : soFar), chain);
}
