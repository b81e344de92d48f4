import { allOf, conditionsIn, isEverything, partsOf, type Filter } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import type { FollowUpKind } from '../../text/language-file';
import { readNotes, withNamedTimes } from '../list/notes';
import { readTasks } from '../list/tasks';
import type { Setting } from '../setting';
import type { Wording } from '../wording';
import type { Turn } from './turn';

/** Conditions of one sort take each other's place: "and the done ones" is no longer about the open ones. */
function sortOf(filter: Filter): string {
  const [first] = conditionsIn(filter);
  if (!first) return '';
  if (first.kind === 'days' || ('days' in first && first.days) || first.kind === 'task-day') return 'days';
  return first.kind === 'property' ? `property ${first.key}` : first.kind;
}

function withConditions(filter: Filter, added: Filter, kind: FollowUpKind): Filter {
  const parts = partsOf(filter);
  const sorts = partsOf(added).map(sortOf);
  // Nothing is both open and done, so a state is replaced even where the list is only narrowed.
  const isReplaced = (part: Filter, i: number): boolean =>
    sorts.includes(sortOf(part)) && (sortOf(part) === 'task' || (kind !== 'narrows' && (i > 0 || parts.length === 1)));
  return allOf(...parts.filter((part, i) => !isReplaced(part, i)), added);
}

/** "Only the overdue ones", "same for November". Nothing, if the words are no condition on that list. */
export function editList(kind: FollowUpKind, wording: Wording, { plan }: Turn, setting: Setting): Plan | undefined {
  const named = { ...wording, tokens: withNamedTimes(wording.tokens) };
  if (plan.listOf === 'tasks') {
    const { filter, unmatched, matched } = readTasks(named, setting);
    if (isEverything(filter) || unmatched.length > matched) return undefined;
    return { ...plan, filter: withConditions(plan.filter, filter, kind), unmatched };
  }
  const [collection = allOf(), ...conditions] = partsOf(plan.filter);
  const added = readNotes(named, setting, [], collection)?.filter;
  if (added && !isEverything(added)) return { ...plan, filter: withConditions(plan.filter, added, kind) };
  // "And films?" asks the same of another collection.
  const other = kind === 'narrows' ? undefined : readNotes(named, setting)?.filter;
  return other && !isEverything(other) ? { ...plan, filter: allOf(other, ...conditions) } : undefined;
}
