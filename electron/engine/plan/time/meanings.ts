import type { DayRange } from '../../../../shared/answer';
import { addDays, dayAt, dayOf, period, weekOf } from '../../text/days';
import type { DateMeaning } from '../../text/language-file';
import type { Slots } from './templates';
import {
  between,
  changed,
  EARLIEST,
  LATEST,
  once,
  stretchFromToday,
  unitAhead,
  within,
  yearly,
  type Time,
} from './times';

export interface Clock {
  now: Date;
  /** The time that was being talked about, which "the year before" counts back from. */
  anchor?: Date;
}

type Meaning = (slots: Slots, clock: Clock) => Time | undefined;

const FEW = 3;

const relative = (range: DayRange): Time => once(range, 'relative');

/** A meaning that makes one time into another. */
function ofTime(change: (time: Time, today: string) => Time | undefined): Meaning {
  return ({ times: [time] }, { now }) => time && change(time, dayOf(now));
}

/** A meaning that picks one of the occurrences of a month, a season or a weekday. */
function picking(pick: (inOrder: DayRange[], today: string) => DayRange | undefined): Meaning {
  return ofTime((time, today) => {
    const inOrder = time.ranges.toSorted((a, b) => a.from.localeCompare(b.from));
    const range = inOrder.length > 1 ? pick(inOrder, today) : undefined;
    return range && once(range, time.kind);
  });
}

/** A meaning that leaves one end of the range open. It takes the likeliest reading, since any would have notes. */
function opening(open: (range: DayRange, end: string) => DayRange): Meaning {
  return ofTime(({ ranges: [range], coming, kind }, today) => {
    return range && { ranges: [open(range, today)], coming: open(coming, LATEST), kind };
  });
}

/** These need no other time, and are read before chrono sees the question. */
export const SIMPLE_MEANINGS: Partial<Record<DateMeaning, Meaning>> = {
  dayBeforeYesterday: (_, { now }) => relative(unitAhead('day', -2, now)),
  dayAfterTomorrow: (_, { now }) => relative(unitAhead('day', 2, now)),
  sameDayAgo({ unit = 'year', number = 1 }, { now }) {
    const { from } = stretchFromToday(unit, -number, now);
    const day = unit === 'year' ? dayAt(now.getFullYear() - number, now.getMonth() + 1, now.getDate()) : from;
    return relative({ from: day, to: day });
  },
  sameDay(_, { now }) {
    const time = yearly(now, 'relative', (year) => period(year, now.getMonth() + 1, now.getDate()));
    return time && { ...time, isEveryYear: true };
  },
  // On a Saturday or Sunday it is this one.
  pastWeekend: (_, { now }) => relative(unitAhead('weekend', [0, 6].includes(now.getDay()) ? 0 : -1, now)),
  past: ({ unit = 'day', number = 1 }, { now }) => relative(stretchFromToday(unit, -number, now)),
  pastFew: ({ unit = 'day' }, { now }) => relative(stretchFromToday(unit, -FEW, now)),
  beforeLast: ({ unit = 'week' }, { now }) => relative(unitAhead(unit, -2, now)),
  coming: ({ unit = 'day', number = 1 }, { now }) => relative(stretchFromToday(unit, number, now)),
  ago: ({ unit = 'day', number = 1 }, { now }) => relative(unitAhead(unit, -number, now)),
  previous: ({ unit = 'day' }, { now, anchor = now }) => relative(unitAhead(unit, -1, anchor)),
  this: ({ unit = 'day' }, { now }) => relative(unitAhead(unit, 0, now)),
  last: ({ unit = 'day' }, { now }) => relative(unitAhead(unit, -1, now)),
  next: ({ unit = 'day' }, { now }) => relative(unitAhead(unit, 1, now)),
};

/** These are made of the times that have been read so far. */
export const COMPOUND_MEANINGS: Partial<Record<DateMeaning, Meaning>> = {
  betweenDays: ({ number = 1, times: [last] }) =>
    last && changed(last, ({ from, to }) => ({ from: addDays(from, number - Number(from.slice(8))), to })),
  dayOfMonth({ day = 1 }, { now }) {
    const days = [1, 0, -1].flatMap((ahead) => {
      const first = new Date(now.getFullYear(), now.getMonth() + ahead, 1);
      return period(first.getFullYear(), first.getMonth() + 1, day) ?? [];
    });
    const past = days.find(({ from }) => from <= dayOf(now));
    const coming = days.findLast(({ from }) => from >= dayOf(now));
    return past && { ranges: [past], coming: coming ?? past, kind: 'day' };
  },
  lastNamed: picking((inOrder, today) => inOrder.findLast(({ to }) => to < today)),
  thisNamed: picking((inOrder, today) => {
    const isWeekday = inOrder.every(({ from, to }) => from === to);
    const start = isWeekday ? weekOf(today).from : `${today.slice(0, 4)}-01-01`;
    return inOrder.find(({ from, to }) => from <= today && today <= to) ?? inOrder.find(({ from }) => from >= start);
  }),
  nextNamed: picking((inOrder, today) => inOrder.find(({ from }) => from > today)),
  within: ({ times: [a, b] }) => a && b && (within(a, b) ?? within(b, a)),
  between: ({ times: [first, last] }) => first && last && between(first, last),
  adjoining({ times: [first, last] }) {
    const follows = (range: DayRange): boolean =>
      first?.ranges.some(({ to }) => addDays(to, 1) === range.from) ?? false;
    return first && last?.ranges.some(follows) ? between(first, last) : undefined;
  },
  since: ofTime(({ ranges: [range], kind }, today) => range && once({ from: range.from, to: today }, kind)),
  before: opening(({ from }) => ({ from: EARLIEST, to: addDays(from, -1) })),
  after: opening(({ to }, end) => ({ from: addDays(to, 1), to: end })),
  by: opening(({ to }) => ({ from: EARLIEST, to })),
  during: ofTime((time) => ({ ...time, isBare: false })),
};
