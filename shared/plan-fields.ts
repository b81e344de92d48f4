// The parts of a condition that the user can type over.
import type { DayRange } from './answer';
import type { Comparison, Filter, TaskState } from './filter';

/** A value with the kind of form that edits it. A missing state means any. */
export type Field =
  | { kind: 'text'; name: string; text: string }
  | { kind: 'days'; days: DayRange }
  | { kind: 'choice'; name: string; chosen: string; options: Record<string, string> }
  | { kind: 'state'; state?: TaskState }
  | { kind: 'number'; name: string; number: Comparison };

export const ALL_DAYS: DayRange = { from: '0000-01-01', to: '9999-12-31' };

export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** Why a value cannot be used, in words for the user. */
export function faultIn(field: Field): string | undefined {
  if (field.kind === 'text' && !hasWords(field.text)) return 'Type a word or a number.';
  if (field.kind === 'number' && !Number.isFinite(field.number.than)) return 'Type a number.';
  if (field.kind !== 'days') return undefined;
  const { from, to } = field.days;
  if (from > to) return 'The first day is after the last.';
  return from === ALL_DAYS.from && to === ALL_DAYS.to ? 'Give a first day, a last day or both.' : undefined;
}

const textField = (name: string, text: string): Field => ({ kind: 'text', name, text });

/** Nothing for a path, which must name what exists, or for a choice of several conditions. */
export function fieldOf(filter: Filter): Field | undefined {
  if (filter.kind === 'not') return fieldOf(filter.of);
  if ('days' in filter && filter.days) return { kind: 'days', days: filter.days };
  switch (filter.kind) {
    case 'task':
      return { kind: 'state', state: filter.state };
    case 'property':
      if (filter.value !== undefined) return textField(filter.key, filter.value);
      return filter.number && { kind: 'number', name: filter.key, number: filter.number };
    case 'path-part':
      return textField('Part of the path', filter.text);
    case 'tag':
      return textField('Tag', filter.tag);
    case 'link':
      return textField('Note', filter.to);
    case 'words':
      return textField('Words', filter.words);
    case 'task-mark':
      return textField('Mark', filter.mark);
    case 'task-about':
      return textField('Words', filter.word);
    default:
      return undefined;
  }
}

function withText(filter: Filter, text: string): Filter {
  switch (filter.kind) {
    case 'property':
      return { ...filter, value: text };
    case 'path-part':
      return { ...filter, text };
    case 'tag':
      return { ...filter, tag: text.replace(/^#/, '') };
    case 'link':
      return { ...filter, to: text.replace(/^\[\[|\]\]$/g, '') };
    case 'words':
      return { ...filter, words: text };
    case 'task-mark':
      return { ...filter, mark: text.toLowerCase() };
    case 'task-about':
      return { ...filter, word: text };
    default:
      return filter;
  }
}

/** The condition with another value in the field that `fieldOf` gave. */
export function withField(filter: Filter, field: Field): Filter {
  if (filter.kind === 'not') return { kind: 'not', of: withField(filter.of, field) };
  if (field.kind === 'text') return withText(filter, field.text.trim());
  if (field.kind === 'choice') return filter;
  if (field.kind === 'state') return { kind: 'task', state: field.state };
  if (field.kind === 'number') return filter.kind === 'property' ? { ...filter, number: field.number } : filter;
  if (filter.kind === 'task-day') return { ...filter, days: field.days, isOverdue: undefined };
  return 'days' in filter ? { ...filter, days: field.days } : filter;
}
