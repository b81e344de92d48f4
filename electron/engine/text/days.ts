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
