// Each folder reads a question by its own tags and logs. This decides which of their findings make up the one answer.
import type { Plan } from '../../../shared/plan';
import type { NoteIndex } from '../store/note-index';
import type { Computed, Evidence } from './evidence';

/** What one folder holds on a question. */
export interface Finding<E extends Evidence = Evidence> {
  /** Set only where several folders were asked. */
  folder?: string;
  index: NoteIndex;
  plan: Plan;
  evidence: E;
}

/** They are all of one kind, and the one that counts most comes first. */
export type Findings<E extends Evidence = Evidence> = [Finding<E>, ...Finding<E>[]];

const LIKELY = 0.5;

/** A comparison has no weighing of its own. */
function chanceOf({ evidence }: Finding): number {
  return evidence.kind === 'passages' ? (evidence.weighing?.chance ?? 1) : 0;
}

/** How much it holds. */
function sizeOf({ evidence }: Finding): number {
  if (evidence.kind === 'list') return evidence.items.length;
  if (evidence.kind === 'report') return evidence.lines.length;
  if (evidence.kind === 'whole') return evidence.passages.length;
  return evidence.kind === 'figure' && evidence.isKept && !evidence.obstacle ? evidence.rows.length : 0;
}

/** A folder that lacks the tag or the shop that was asked for would give all its tasks or all its spending. */
function narrowest(findings: Finding[]): Finding[] {
  const wordsLeft = ({ plan }: Finding): number => plan.unmatched?.length ?? 0;
  const fewest = Math.min(...findings.map(wordsLeft));
  return findings.filter((finding) => wordsLeft(finding) === fewest);
}

export function agreeing([first, ...others]: Findings): Findings {
  const all = [first, ...others];
  const ofKind = (kind: Evidence['kind']): Finding[] => all.filter(({ evidence }) => evidence.kind === kind);
  const lookUps = ofKind('passages').sort((a, b) => chanceOf(b) - chanceOf(a));
  const complete = (['figure', 'list', 'report', 'whole'] as const).map((kind) => narrowest(ofKind(kind)));
  const filled = complete.map((own) => own.filter(sizeOf).sort((a, b) => sizeOf(b) - sizeOf(a)));

  const [best] = lookUps;
  const isAnswered = best !== undefined && chanceOf(best) >= LIKELY;
  // A folder with nothing to list or count searches instead, and knows that it did.
  const isPlainAnswer = isAnswered && !best.plan.wantsAll && !best.plan.when && ofKind('report').length === 0;
  const inOrder = isPlainAnswer ? [lookUps] : [...filled, ...(isAnswered ? [lookUps] : []), ...complete, lookUps];
  const [lead = first, ...rest] = inOrder.find((group) => group.length > 0) ?? [];
  return [lead, ...rest];
}

/** Whether the two figures measure the same, so that their rows can be taken together. */
export function isSameQuantity(a: Finding<Computed>, b: Finding<Computed>): boolean {
  const measureOf = ({ plan: { compute }, evidence }: Finding<Computed>): string => {
    const unit = compute?.op === 'count' ? '' : (evidence.unit ?? compute?.of?.toLowerCase());
    return JSON.stringify([compute?.op, compute?.overGroups, compute?.asksDay, compute?.by, unit]);
  };
  // Two meters' readings are not one meter's.
  const isOfOneLog = a.plan.compute?.op === 'change' || (a.plan.compute?.op === 'count' && a.plan.compute.asksDay);
  return !isOfOneLog && measureOf(a) === measureOf(b);
}
