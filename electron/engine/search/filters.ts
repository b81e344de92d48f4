import type { DayRange } from '../../../shared/answer';
import { tagKey } from '../formats/tags';
import type { ScopeStore } from '../store/scope-store';
import { addDays } from '../text/days';
import { findDate } from '../text/written-date';
import { EARLIEST, findTime, LATEST } from './time';

export type Filter = { kind: 'tag' | 'path'; value: string } | { kind: 'after' | 'before'; range: DayRange };

const FILTER = /(?<=^|\s)(tag|path|after|before):(?:"([^"]+)"|(\S+))/gi;

function filterOf(name: string, value: string, now: Date): Filter | undefined {
  if (name === 'tag') return { kind: name, value: tagKey(value) };
  if (name === 'path') return { kind: name, value };
  const days = findDate(value)?.range ?? findTime(value, 'en', now)?.ranges[0];
  if (!days) return undefined;
  return name === 'after'
    ? { kind: 'after', range: { from: addDays(days.to, 1), to: LATEST } }
    : { kind: 'before', range: { from: EARLIEST, to: addDays(days.from, -1) } };
}

/** Takes the filters out of a question. One that makes no sense, such as after:lunch, stays as text. */
export function extractFilters(question: string, now: Date): { text: string; filters: Filter[] } {
  const filters: Filter[] = [];
  const text = question.replace(FILTER, (whole, name: string, quoted: string | undefined, bare: string) => {
    const filter = filterOf(name.toLowerCase(), quoted ?? bare.replace(/(?<=.)[?,]$/, ''), now);
    if (filter) filters.push(filter);
    return filter ? '' : whole;
  });
  return { text: text.trim(), filters };
}

/** The ids of the passages that pass every filter and lie within one of the paths. Nothing means all. */
export function scopeOf(filters: Filter[], within: string[], scopes: ScopeStore): number[] | undefined {
  const sets = filters.map((filter) => {
    if ('range' in filter) return scopes.dated(filter.range);
    return filter.kind === 'tag' ? scopes.tagged(filter.value) : scopes.withPath(filter.value);
  });
  const paths = within.map((path) => path.replace(/^\.\/|\/+$/g, ''));
  if (paths.length > 0 && !paths.some((path) => /^\.?$/.test(path)))
    sets.push(paths.flatMap((path) => scopes.under(path)));
  return sets.length === 0 ? undefined : sets.reduce(intersect);
}

export function intersect(ids: number[], others: number[]): number[] {
  const kept = new Set(others);
  return ids.filter((id) => kept.has(id));
}
