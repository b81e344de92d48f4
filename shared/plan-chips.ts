// How a question was read, as the chips over its answer.
import type { Answer } from './answer';
import { needsNumbers, operations, periods, type Computation, type Operation, type Period } from './computation';
import { describeSource, OPERATION_NAMES } from './describe-figure';
import { describePeriod } from './describe-days';
import { describeFilter } from './describe-filter';
import { describeList } from './describe-plan';
import {
  answerable,
  asLookUp,
  asTyped,
  mendedQuestion,
  sharedDays,
  slipsIn,
  standingAlone,
  withComputation,
  withoutNewest,
  withPart,
  withSubject,
  withTaskState,
  withWhen,
} from './edit-plan';
import { partsOf, type Filter } from './filter';
import type { Plan } from './plan';
import { faultIn, fieldOf, withField, type Field } from './plan-fields';

export interface PlanChip {
  label: string;
  /** The plan without it. */
  removed: () => Plan;
  /** Missing where it can only be removed. A value with a fault changes nothing. */
  edit?: { field: Field; changed: (field: Field) => Plan };
}

// Enough to recognise a question by, and no more than a line.
const LABEL_CHARS = 60;
const SIDES = new Intl.ListFormat('en-GB');

const wordsOf = (text: string): string => (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join(' ');

function shortened(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  return line.length > LABEL_CHARS ? `${line.slice(0, LABEL_CHARS).toWellFormed().trimEnd()}…` : line;
}

function editOf<F extends Field>(field: F, changed: (field: F) => Plan): PlanChip['edit'] {
  // A form gives back the kind of field that it was given.
  return { field, changed: (value) => changed(value as F) };
}

/** The state of a list of tasks is told with the list: "open tasks". */
function listedState({ listOf, filter }: Plan): Extract<Filter, { kind: 'task' }> | undefined {
  return listOf === 'tasks' ? partsOf(filter).find((part) => part.kind === 'task') : undefined;
}

function operationChip(plan: Plan, compute: Computation, removed: () => Plan): PlanChip {
  const { op, of, from } = compute;
  const hasNumbers = of !== undefined || from.kind === 'diary';
  const offered = operations.filter((it) => hasNumbers || !needsNumbers(it));
  const options = Object.fromEntries(offered.map((it) => [it, OPERATION_NAMES[it]]));
  const edit = editOf({ kind: 'choice', name: 'Work out', chosen: op as string, options }, ({ chosen }) =>
    withComputation(plan, { op: chosen as Operation, overGroups: undefined }),
  );
  if (!of || !needsNumbers(op)) return { label: OPERATION_NAMES[op], removed, edit };
  return { label: op === 'series' ? `${of} ${OPERATION_NAMES[op]}` : `${OPERATION_NAMES[op]} of ${of}`, removed, edit };
}

function sourceChip(plan: Plan, compute: Computation, removed: () => Plan): PlanChip {
  if (compute.from.kind !== 'diary') return { label: `in ${shortened(describeSource(compute))}`, removed };
  const edit = editOf({ kind: 'text', name: 'About', text: plan.subject }, ({ text }) => ({
    ...withComputation(plan, { from: { kind: 'diary' } }),
    subject: text.trim(),
  }));
  return { label: `entries on “${shortened(plan.subject)}”`, removed, edit };
}

function groupingChips(plan: Plan, { by }: Computation): PlanChip[] {
  if (!by) return [];
  const removed = (): Plan => withComputation(plan, { by: undefined, overGroups: undefined });
  if ('column' in by) return [{ label: `by ${shortened(by.column)}`, removed }];
  const options = Object.fromEntries(periods.map((period) => [period, period]));
  const edit = editOf({ kind: 'choice', name: 'By', chosen: by.period as string, options }, ({ chosen }) =>
    withComputation(plan, { by: { period: chosen as Period } }),
  );
  return [{ label: `by ${by.period}`, removed, edit }];
}

function computationChips(plan: Plan, compute: Computation, removed: () => Plan): PlanChip[] {
  return [operationChip(plan, compute, removed), sourceChip(plan, compute, removed), ...groupingChips(plan, compute)];
}

const REPORT_NAMES = { gather: 'brief', overview: 'overview', 'look-ahead': 'coming up', draft: 'draft' };

function reportChips(plan: Plan, intent: keyof typeof REPORT_NAMES, removed: () => Plan): PlanChip[] {
  const { subject, reader } = plan;
  const chips: PlanChip[] = [{ label: REPORT_NAMES[intent], removed }];
  if (reader) chips.push({ label: `for ${shortened(reader)}`, removed: () => ({ ...plan, reader: undefined }) });
  if (!subject) return chips;
  const about = (text: string): Plan => ({ ...plan, subject: text.trim(), spellings: undefined });
  const edit = editOf({ kind: 'text', name: 'About', text: subject }, ({ text }) => about(text));
  // Only an agenda can do without a subject.
  return [
    ...chips,
    { label: `about: ${shortened(subject)}`, removed: intent === 'look-ahead' ? () => about('') : removed, edit },
  ];
}

function reworkChips(plan: Plan): PlanChip[] {
  const { rework } = plan;
  if (!rework || plan.intent === 'rework') return [];
  // The turn's own words are the wish, so the question that it was about has to stay.
  return rework.wish
    ? [{ label: shortened(rework.wish), removed: () => ({ ...plan, rework: { ...rework, forms: [], wish: '' } }) }]
    : [];
}

function intentChips(plan: Plan, question: string): PlanChip[] {
  const removed = (): Plan => asLookUp(plan, question);
  switch (plan.intent) {
    case 'look-up':
    case 'rework':
      return [];
    case 'gather':
    case 'overview':
    case 'look-ahead':
    case 'draft':
      return reportChips(plan, plan.intent, removed);
    case 'compute':
      return plan.compute ? computationChips(plan, plan.compute, removed) : [];
    case 'summarise':
      return [{ label: 'summary', removed }];
    case 'compare': {
      const sides = (plan.parts ?? []).map(({ name, when }) => (when?.said === name ? describePeriod(when) : name));
      return [{ label: `comparing ${SIDES.format(sides.map(shortened))}`, removed }];
    }
    case 'list': {
      const field = { kind: 'state', state: listedState(plan)?.state } as const;
      const edit = plan.listOf === 'tasks' ? editOf(field, ({ state }) => withTaskState(plan, state)) : undefined;
      return [{ label: `${describeList(plan).noun}s`, removed, edit }];
    }
  }
}

/** None where the subject is just the question. */
function subjectChips(plan: Plan, question: string): PlanChip[] {
  const { intent, subject, conversation } = plan;
  if (intent !== 'look-up') return [];
  const edit = editOf({ kind: 'text', name: 'About', text: subject }, ({ text }) => withSubject(plan, text));
  // Such a follow-up's subject is the earlier question and then its own words.
  if (conversation?.weight && !conversation.rejected) {
    const earlier = subject.endsWith(conversation.asked)
      ? subject.slice(0, subject.length - conversation.asked.length)
      : conversation.earlier;
    return [{ label: `following on from “${shortened(earlier)}”`, removed: () => standingAlone(plan), edit }];
  }
  const chips: PlanChip[] = [];
  if (!['', wordsOf(mendedQuestion(plan, question))].includes(wordsOf(subject))) {
    const label = `about: ${shortened(subject.replace(/[\s?.!]{1,9}$/, ''))}`;
    chips.push({ label, removed: () => withSubject(plan, ''), edit });
  }
  if (conversation?.rejected)
    chips.push({ label: 'not the last answer', removed: () => ({ ...plan, conversation: undefined }) });
  return chips;
}

function conditionLabel(part: Filter, { intent, listOf }: Plan): string {
  const isWritten = part.kind === 'days' || (part.kind === 'task-day' && part.orWritten && !part.isOverdue);
  if (isWritten && part.days) return describePeriod(part.days);
  if (part.kind === 'task') return `${part.state ?? 'any'} tasks`;
  const label = describeFilter(part, describePeriod);
  if (listOf === 'links') return label.replace(/^in /, 'linked from ');
  return intent === 'summarise' ? label.replace(/^in /, 'of ') : label;
}

function conditionChips(plan: Plan): PlanChip[] {
  const parts = partsOf(plan.filter).filter((part) => part !== listedState(plan));
  return parts.map((part) => {
    const field = fieldOf(part);
    return {
      label: conditionLabel(part, plan),
      removed: () => withPart(plan, part),
      edit: field && editOf(field, (value) => withPart(plan, part, withField(part, value))),
    };
  });
}

function timeChips(plan: Plan, kind: Answer['kind']): PlanChip[] {
  const chips: PlanChip[] = [];
  const when = sharedDays(plan);
  if (when) {
    const edit = editOf({ kind: 'days', days: { from: when.from, to: when.to } }, ({ days }) => withWhen(plan, days));
    chips.push({ label: describePeriod(when), removed: () => withWhen(plan, undefined), edit });
  }
  // Any question in the present tense implies the newest, which is worth a chip only where it chose the answer.
  if (plan.newest === 'asked' || (plan.newest && kind === 'latest'))
    chips.push({ label: 'newest entry', removed: () => withoutNewest(plan) });
  return chips;
}

function spellingChips(plan: Plan, question: string): PlanChip[] {
  return slipsIn(plan).map((slip) => ({
    label: `“${slip.nearest}” for “${slip.typed}”`,
    removed: () => asTyped(plan, slip, question),
  }));
}

export function chipsOf({ plan, kind }: Pick<Answer, 'plan' | 'kind'>, typed: string): PlanChip[] {
  if (!plan) return [];
  const question = plan.rework?.question || typed;
  const chips = [
    ...intentChips(plan, question),
    ...subjectChips(plan, question),
    ...conditionChips(plan),
    ...timeChips(plan, kind),
    ...spellingChips(plan, question),
    ...reworkChips(plan),
  ];
  return chips.map(({ label, removed, edit }) => ({
    label,
    removed: () => answerable(removed(), question),
    edit: edit && { ...edit, changed: (field) => (faultIn(field) ? plan : answerable(edit.changed(field), question)) },
  }));
}
