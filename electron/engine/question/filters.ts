import type { DayRange } from '../../../shared/answer';
import { keyOf } from '../notes/facts/fact';
import { backlinks } from '../store/link-targets';
import { taskStates } from '../notes/facts/tasks';
import type { StoredFact } from '../store/fact-store';
import type { NoteIndex } from '../store/note-index';
import { addDays } from '../text/days';
import { findDate } from '../text/written-date';
import { EARLIEST, findTime, LATEST } from './time';

export interface Filter {
  /** As it was typed. */
  label: string;
  kind: 'tag' | 'path' | 'date' | 'task' | 'link' | 'property';
  /** The passages that pass it. */
  ids: number[];
  /** What they pass by, where that has a place in the note. */
  facts?: StoredFact[];
}

const FILTER = /(?<=^|\s)(\p{L}[\p{L}\p{N}_-]*):((?:"[^"]+"|\[\[[^\]]+\]\]|[^\s"])+)/gu;

function rangeOf(name: string, value: string, now: Date): DayRange | undefined {
  const days = findDate(value)?.range ?? findTime(value, 'en', now)?.ranges[0];
  if (!days) return undefined;
  return name === 'after' ? { from: addDays(days.to, 1), to: LATEST } : { from: EARLIEST, to: addDays(days.from, -1) };
}

function filterOf(name: string, value: string, now: Date, index: NoteIndex): Omit<Filter, 'label'> | undefined {
  const { facts, scopes } = index;
  const ofNotes = (kind: Filter['kind'], found: StoredFact[]): Omit<Filter, 'label'> => ({
    kind,
    facts: found,
    ids: scopes.ofNotes(found.map(({ noteId }) => noteId)),
  });
  const withProperty = (key: string, wanted?: string): StoredFact[] =>
    facts.withKeys('property', [keyOf(key)]).filter((fact) => wanted === undefined || fact.value === keyOf(wanted));

  switch (name) {
    case 'path':
      return { kind: 'path', ids: scopes.withPath(value) };
    case 'tag':
      return ofNotes('tag', facts.tagged(keyOf(value)));
    case 'link':
      return ofNotes('link', backlinks(index, value));
    case 'property': {
      const [key = '', wanted] = value.split(/=(.*)/s);
      return ofNotes('property', withProperty(key, wanted));
    }
    case 'task': {
      const states = taskStates.filter((state) => [state, 'any'].includes(value.toLowerCase()));
      const tasks = facts.withKeys('task', states);
      return states.length > 0 ? { kind: 'task', facts: tasks, ids: scopes.holding(tasks) } : undefined;
    }
    case 'after':
    case 'before': {
      const range = rangeOf(name, value, now);
      return range && { kind: 'date', ids: scopes.dated(range) };
    }
    default: {
      // Most words with a colon are no filter, so this short form counts only if some note matches.
      const found = withProperty(name, value);
      return found.length > 0 ? ofNotes('property', found) : undefined;
    }
  }
}

/** Takes the filters out of a question. One that makes no sense, such as after:lunch, stays as text. */
export function extractFilters(question: string, now: Date, index: NoteIndex): { text: string; filters: Filter[] } {
  const filters: Filter[] = [];
  const text = question.replace(FILTER, (whole, name: string, value: string) => {
    const label = whole.replace(/(?<=:.+)[?,]$/, '');
    const filter = filterOf(name.toLowerCase(), value.replace(/(?<=.)[?,]$|"/g, ''), now, index);
    if (filter) filters.push({ ...filter, label });
    return filter ? '' : whole;
  });
  return { text: text.trim(), filters };
}

/** The ids of the passages that pass every filter and lie within one of the paths. Nothing means all. */
export function scopeOf(filters: Filter[], within: string[], { scopes }: NoteIndex): number[] | undefined {
  const sets = filters.map(({ ids }) => ids);
  const paths = within.map((path) => path.replace(/^\.\/|\/+$/g, ''));
  if (paths.length > 0 && !paths.some((path) => /^\.?$/.test(path)))
    sets.push(paths.flatMap((path) => scopes.under(path)));
  return sets.length === 0 ? undefined : sets.reduce(intersect);
}

export function intersect(ids: number[], others: number[]): number[] {
  const kept = new Set(others);
  return ids.filter((id) => kept.has(id));
}
