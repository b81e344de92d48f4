import type { Settings } from '../../../shared/settings';
import type { GateVerdict } from '../../../shared/trace';
import type { Found } from '../evidence/evidence';
import { asksOfDay } from '../evidence/look-up/weigh/asked';
import type { Request } from './request';

/** What the evidence allows: an answer, the closest passages, or nothing. */
export interface Verdict {
  outcome: 'answer' | 'unsure' | 'nothing';
  gate: GateVerdict;
}

// An answer must be this likely to be right. Only the user moves the bar.
const BARS: Record<Settings['strictness'], number> = { lenient: 0.3, normal: 0.5, strict: 0.75 };
const UNRELATED_FROM_CHANCE = 0.5;
// Under this, not even an undated note seems to tell of a day that has no entry.
const HOPELESS_CHANCE = 0.05;

/** Whether the question is about days on which nothing was written. */
export function lacksEntry({ plan, candidates }: Found): boolean {
  return asksOfDay(plan) && !candidates.some(({ inRange }) => inRange);
}

export function verdictOn(found: Found, { strictness, anyway }: Pick<Request, 'strictness' | 'anyway'>): Verdict {
  // A comparison has no weighing of its own, and stands if the notes name one of its sides.
  const { chance = 1, unrelated = 0, entries } = found.weighing ?? {};
  const needed = BARS[strictness];
  const gate = { evidence: chance, needed, passed: chance >= needed, overruled: anyway || undefined };
  if (gate.passed) return { outcome: 'answer', gate };
  const isNothing =
    entries?.length === 0 || unrelated >= UNRELATED_FROM_CHANCE || (lacksEntry(found) && chance < HOPELESS_CHANCE);
  return { outcome: isNothing ? 'nothing' : 'unsure', gate };
}
