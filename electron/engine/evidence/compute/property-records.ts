import type { DayRange } from '../../../../shared/answer';
import { needsNumbers, type Computation } from '../../../../shared/computation';
import { conditionsIn, type Condition, type Filter } from '../../../../shared/filter';
import { noteName } from '../../../../shared/note-name';
import { readable } from '../../../../shared/readable';
import { keyOf } from '../../notes/facts/fact';
import { readColumn, type ReadColumn } from '../../notes/records/column';
import { labelsOf } from '../../plan/list/labels';
import { means } from '../../plan/list/vocabulary';
import type { DatedFact } from '../../store/filter-store';
import type { NoteIndex } from '../../store/note-index';
import { citationOf, compares, isWithin, splitFilter, UNREAD, usesDays, type Entry, type Records } from './records';

interface Value extends Entry {
  fact: DatedFact;
  date?: DayRange;
}

/** A property is read across all the notes, since one value alone may not show its convention. */
function readProperty(index: NoteIndex, key: string): ReadColumn & { at: (value: string) => number } {
  const values = index.facts.values(key);
  const places = new Map(values.map((value, i) => [value, i]));
  return { ...readColumn(key, values, {}), at: (value) => places.get(value) ?? -1 };
}

/** Books go by the day that they were finished. Daily notes have no such property, and go by their own day. */
function dateKeyOf(index: NoteIndex, key: string, filter: Filter): string | undefined {
  const { dateKeys } = labelsOf({ kind: 'all', of: [filter, { kind: 'property', key }] }, index);
  const named = [key, ...conditionsIn(filter).flatMap((it) => (it.kind === 'property' ? it.key : []))];
  const usable = index.facts
    .keys('property')
    .filter((it) => dateKeys.includes(it) && !means(it, 'madeOn') && readProperty(index, it).days);
  return named.find((it) => usable.includes(it)) ?? usable.find((it) => means(it, 'finished')) ?? usable[0];
}

export function propertyRecords(index: NoteIndex, compute: Computation, filter: Filter): Records<Value> {
  const key = keyOf(compute.of ?? '');
  const isOwn = (it: Condition): boolean =>
    it.kind === 'days' || (it.kind === 'property' && keyOf(it.key) === key && !!it.number);
  const { rest, passes } = splitFilter(filter, isOwn);
  const facts = index.filters.values(key, rest);
  const { column, numbers, at } = readProperty(index, key);

  const dateKey = dateKeyOf(index, key, rest);
  const dates = dateKey === undefined ? undefined : readProperty(index, dateKey);
  const stated = dateKey === undefined ? [] : index.filters.values(dateKey, rest);
  const dateOfNote = new Map(stated.map(({ noteId, value }) => [noteId, dates?.days?.[dates.at(value)]]));
  // A diary's own days say more than some date that a few of its notes state.
  const areDaily = dateOfNote.size < new Set(facts.map(({ noteId }) => noteId)).size / 2;

  const entries = facts.flatMap((fact): Value[] => {
    const written = fact.from === null ? undefined : { from: fact.from, to: fact.to };
    const date = areDaily || dateOfNote.size === 0 ? written : dateOfNote.get(fact.noteId);
    const number = numbers?.[at(fact.value)];
    const holds = (it: Condition): boolean =>
      it.kind === 'days'
        ? isWithin(date, it.days)
        : it.kind === 'property' && !!it.number && compares(number, it.number);
    const isBounded = conditionsIn(filter).some((it) => it.kind !== 'days' && isOwn(it));
    // A nought or a "no" says that there was none.
    if (!passes(holds) || (!needsNumbers(compute.op) && number === 0 && !isBounded)) return [];
    return [
      {
        fact,
        date,
        day: date?.from,
        number,
        why: needsNumbers(compute.op) && number === undefined ? UNREAD : undefined,
      },
    ];
  });

  return {
    entries,
    unit: column.unit,
    isMoney: column.isMoney,
    columns: ['Note', 'Property'],
    paths: [...new Set(entries.map(({ fact }) => fact.path))],
    isKept: facts.length > 0,
    remarks: column.doubt && column.kind === 'number' ? [column.doubt] : [],
    obstacle: usesDays(compute, filter) && !areDaily ? dates?.column.doubt : undefined,
    show: (shown) =>
      shown.map(({ fact, date }) => {
        const citation = citationOf(fact.path, index.notes.text(fact.path) ?? '', fact, date);
        return { cells: [noteName(fact.path), readable(citation.quote)], citation };
      }),
  };
}
