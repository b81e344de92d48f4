import { describeDays } from './describe-days';
import type { Condition, Filter } from './filter';
import { noteName } from './note-name';

const SIGNS = { '<': '<', '<=': '≤', '=': '=', '>=': '≥', '>': '>' };

type NameDays = typeof describeDays;

function describeProperty(
  { key, value, number, days }: Extract<Condition, { kind: 'property' }>,
  nameDays: NameDays,
): string {
  if (value !== undefined) return `${key}: ${value}`;
  if (number) return `${key} ${SIGNS[number.is]} ${number.than}`;
  return days ? `${key}: ${nameDays(days)}` : key;
}

/** A condition as the word that joins it to a noun, that word's opposite, and the rest. */
function wordsFor(condition: Condition, nameDays: NameDays): [is: string, isNot: string, what: string] {
  switch (condition.kind) {
    case 'path':
      return ['in', 'not in', /\.\w+$/.test(condition.path) ? noteName(condition.path) : condition.path];
    case 'path-part':
      return ['with', 'without', `“${condition.text}” in the path`];
    case 'tag':
      return ['with', 'without', `#${condition.tag}`];
    case 'property':
      return ['with', 'without', describeProperty(condition, nameDays)];
    case 'link':
      return ['linking to', 'not linking to', condition.to];
    case 'days':
      return ['from', 'not from', nameDays(condition.days).replace(/^from (.*)/, '$1 on')];
    case 'words':
      return ['mentioning', 'not mentioning', `“${condition.words}”`];
    case 'task':
      return ['', 'not', condition.state ?? 'tasks'];
    case 'task-day':
      if (condition.isOverdue) return ['', 'not', 'past the due date'];
      if (condition.days && condition.orWritten) return wordsFor({ kind: 'days', days: condition.days }, nameDays);
      return condition.days ? ['due', 'not due', nameDays(condition.days)] : ['with a', 'with no', 'due date'];
    case 'task-mark':
      return ['marked', 'not marked', condition.mark];
    case 'task-about':
      return ['about', 'not about', `“${condition.word}”`];
  }
}

/** Words to follow a noun: "notes" ... "with #travel, not in Archive". */
export function describeFilter(filter: Filter, nameDays = describeDays, isNegated = false): string {
  if (filter.kind === 'not') return describeFilter(filter.of, nameDays, !isNegated);
  if ('of' in filter) {
    const needsAll = (filter.kind === 'all') !== isNegated;
    return filter.of.map((part) => describeFilter(part, nameDays, isNegated)).join(needsAll ? ', ' : ' or ');
  }
  const [is, isNot, what] = wordsFor(filter, nameDays);
  return `${isNegated ? isNot : is} ${what}`.trim();
}
