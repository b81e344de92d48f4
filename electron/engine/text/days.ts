import type { DayRange } from '../../../shared/answer';

/** A date's day here, as YYYY-MM-DD. Days in that form sort as text. */
export function dayOf(date: Date): string {
  const padded = (value: number, length = 2): string => String(value).padStart(length, '0');
  return `${padded(date.getFullYear(), 4)}-${padded(date.getMonth() + 1)}-${padded(date.getDate())}`;
}

/** Months count from 1. Values past their range roll over, so day 0 is the last of the month before. */
export function dayAt(year: number, month: number, day: number): string {
  return dayOf(new Date(year, month - 1, day, 12));
}

export function addDays(day: string, days: number): string {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  return dayAt(year, month, date + days);
}

/** A year, a month or a day. Gives nothing for one that the calendar lacks. */
export function period(year: number, month?: number, day?: number): DayRange | undefined {
  const from = dayAt(year, month ?? 1, day ?? 1);
  const exists = Number(from.slice(5, 7)) === (month ?? 1) && Number(from.slice(8)) === (day ?? 1);
  return exists ? { from, to: day === undefined ? dayAt(year, (month ?? 12) + 1, 0) : from } : undefined;
}

/** Monday to Sunday. */
export function weekOf(day: string): DayRange {
  const from = addDays(day, -((new Date(`${day}T12:00`).getDay() + 6) % 7));
  return { from, to: addDays(from, 6) };
}

/** The weeks or halves of a month, or the quarters or halves of a year. The last week is the last seven days. */
export function partsOf({ from, to }: DayRange, unit: string): DayRange[] {
  const [year = 0, month = 1] = from.split('-').map(Number);
  const days = (first: string, count: number): DayRange => ({ from: first, to: addDays(first, count - 1) });
  if (from === dayAt(year, month, 1) && to === dayAt(year, month + 1, 0)) {
    if (unit === 'half') return [days(from, 15), { from: addDays(from, 15), to }];
    const firsts = [...[0, 7, 14, 21].map((offset) => addDays(from, offset)), addDays(to, -6)];
    return unit === 'week' ? firsts.map((first) => days(first, 7)) : [];
  }
  const length = { quarter: 3, half: 6 }[unit];
  if (!length || from !== dayAt(year, 1, 1) || to !== dayAt(year, 12, 31)) return [];
  return Array.from({ length: 12 / length }, (_, i) => ({
    from: dayAt(year, i * length + 1, 1),
    to: dayAt(year, (i + 1) * length + 1, 0),
  }));
}
