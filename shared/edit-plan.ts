// What the user can do to a Plan. Each edit gives a new Plan, and `answerable` sees that it still asks for something.
import type { DayRange } from './answer';
import type { Computation } from './computation';
import { describePeriod } from './describe-days';
import { describeFilter } from './describe-filter';
import { allOf, conditionsIn, EVERYTHING, partsOf, type Filter, type TaskState } from './filter';
import type { Plan, Spelling } from './plan';
import { fieldOf, hasWords, withField } from './plan-fields';

/** Replaces whole words, whatever their case. */
function replaceWords(text: string, words: string, others: string): string {
  if (words === '') return text;
  const literal = words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, 'giu');
  return text.replace(pattern, () => others).trim();
}

/** The plan with other words wherever it searches for these. */
function reworded(plan: Plan, words: string, others: string): Plan {
  const reword = (text: string): string => replaceWords(text, words, others);
  return {
    ...plan,
    subject: reword(plan.subject),
    parts: plan.parts?.map((part) => ({
      ...part,
      name: reword(part.name) || part.name,
      subject: reword(part.subject),
    })),
    conversation: plan.conversation && { ...plan.conversation, asked: reword(plan.conversation.asked) },
    exact: plan.exact?.map(reword).filter(hasWords),
    names: plan.names?.map(reword).filter(hasWords),
    log: plan.log && reword(plan.log),
  };
}

export const slipsIn = ({ spellings = [] }: Plan): Spelling[] => spellings.filter(({ use }) => use === 'instead');

/** The question as the plan read it, with its slips mended. */
export function mendedQuestion(plan: Plan, question: string): string {
  return slipsIn(plan).reduce((text, { typed, nearest }) => replaceWords(text, typed, nearest), question);
}

/** A search for the question's words. The filter of a list or a summary was read from those words, so it goes. */
export function asLookUp(plan: Plan, question: string): Plan {
  const subject = mendedQuestion(plan, question);
  if (plan.intent === 'compare')
    return { ...plan, intent: 'look-up', subject, parts: undefined, when: sharedDays(plan) };
  const { language, today, spellings } = plan;
  return { intent: 'look-up', subject, filter: EVERYTHING, language, today, spellings };
}

/** A summary with nothing to read, or a look-up with nothing to look for, becomes a search for the question's words. */
export function answerable(plan: Plan, question: string): Plan {
  // "Not in Archive" alone leaves nearly all the notes.
  const isNarrowed = partsOf(plan.filter).some(({ kind }) => kind !== 'not');
  if (plan.intent === 'summarise' && !isNarrowed) return asLookUp(plan, question);
  const isAimless = plan.intent === 'look-up' && !hasWords(plan.subject) && !plan.when && !isNarrowed;
  return isAimless ? { ...plan, subject: mendedQuestion(plan, question) } : plan;
}

/** Keeps where and when to look, and nothing that was read from the old words. */
export function withSubject(plan: Plan, subject: string): Plan {
  const { intent, filter, language, today, when, newest, isAboutSelf, welcomes } = plan;
  return { intent, subject: subject.trim(), filter, language, today, when, newest, isAboutSelf, welcomes };
}

/** The days of the whole question. In "compare March and April", they belong to one side only. */
export function sharedDays({ when, parts = [] }: Plan): Plan['when'] {
  return parts.every((part) => part.when?.from === when?.from && part.when?.to === when?.to) ? when : undefined;
}

/** Without days, their words stay in the subject, since "May" may have been a name. */
export function withWhen(plan: Plan, days: DayRange | undefined): Plan {
  const when: Plan['when'] = days && {
    ...days,
    kind: days.from === days.to ? 'day' : 'period',
    said: describePeriod(days),
  };
  const rest = days && plan.when ? reworded(plan, plan.when.said, '') : plan;
  return { ...rest, when, parts: rest.parts?.map((part) => ({ ...part, when })) };
}

/** Replaces or removes one of the filter's `partsOf`, and forgets the spellings that led to it. */
export function withPart(plan: Plan, old: Filter, part: Filter = EVERYTHING): Plan {
  const said = describeFilter(old).toLowerCase();
  return {
    ...plan,
    filter: allOf(...partsOf(plan.filter).map((other) => (other === old ? part : other))),
    alternatives: undefined,
    spellings: plan.spellings?.filter(({ nearest }) => !said.includes(nearest.toLowerCase())),
  };
}

/** No task has two states, so this one takes the place of all that was said about states. */
export function withTaskState(plan: Plan, state: TaskState | undefined): Plan {
  const others = partsOf(plan.filter).filter((part) => conditionsIn(part).some(({ kind }) => kind !== 'task'));
  return { ...plan, filter: allOf({ kind: 'task', state }, ...others) };
}

/** The other tables and columns that were offered belong to the question as it was first read. */
export function withComputation(plan: Plan, changes: Partial<Computation>): Plan {
  return { ...plan, compute: plan.compute && { ...plan.compute, ...changes }, alternatives: undefined };
}

export function withoutNewest(plan: Plan): Plan {
  return { ...plan, newest: undefined, log: undefined };
}

/** Takes a follow-up as a new question. */
export function standingAlone(plan: Plan): Plan {
  return { ...plan, subject: plan.conversation?.asked ?? plan.subject, conversation: undefined };
}

/** Takes a word as it was typed after all. */
export function asTyped(plan: Plan, slip: Spelling, question: string): Plan {
  const { typed, nearest } = slip;
  const rest = { ...plan, spellings: plan.spellings?.filter((other) => other !== slip) };
  if (['look-up', 'compare', 'gather', 'draft', 'look-ahead'].includes(plan.intent))
    return reworded(rest, nearest, typed);

  const before = partsOf(plan.filter);
  const after = before.map((part) => {
    const field = fieldOf(part);
    if (field?.kind !== 'text') return part;
    const text = replaceWords(field.text, nearest, typed);
    return text === field.text ? part : withField(part, { ...field, text });
  });
  // Where the mended word named a note or a folder, the typed one names nothing to list or summarise.
  const isUndone = after.some((part, i) => part !== before[i]);
  return isUndone ? { ...rest, filter: allOf(...after) } : asLookUp(rest, question);
}
