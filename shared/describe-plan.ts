import { describeFilter } from './describe-filter';
import { allOf, partsOf } from './filter';
import type { Plan, Spelling } from './plan';

const NOUNS = { notes: 'note', tasks: 'task', tags: 'tag', links: 'page' };

/** What a list has as its items, such as "open task", and the words that follow that: "about “roof”". */
export function describeList({ listOf = 'notes', filter }: Plan): { noun: string; condition: string } {
  const parts = partsOf(filter);
  const state = listOf === 'tasks' ? parts.find((part) => part.kind === 'task') : undefined;
  const condition = describeFilter(allOf(...parts.filter((part) => part !== state)));
  return {
    noun: [state?.state, NOUNS[listOf]].filter(Boolean).join(' '),
    condition: listOf === 'links' ? condition.replace(/^in /, 'linked from ') : condition,
  };
}

/** The user is always told when a word of theirs was not taken as they typed it. */
export function describeSpelling({ typed, nearest, use }: Spelling): string {
  const outcomes = {
    instead: `It was read as “${nearest}”.`,
    also: `“${nearest}” was tried as well.`,
    never: `The nearest name is “${nearest}”, which was not tried.`,
  };
  return `No note has “${typed}”. ${outcomes[use]}`;
}
