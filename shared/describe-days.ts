import type { DayRange } from './answer';

const FORMAT = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });
const MONTHS = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric' });
const YEARS = new Intl.DateTimeFormat('en-GB', { year: 'numeric' });

const noon = (day: string): Date => new Date(`${day}T12:00`);

/** Such as "9 – 15 March 2026". */
export function describeDays({ from, to }: DayRange): string {
  if (from.startsWith('0000')) return `up to ${FORMAT.format(noon(to))}`;
  return from > to || to.startsWith('9999')
    ? `from ${FORMAT.format(noon(from))}`
    : FORMAT.formatRange(noon(from), noon(to));
}

function endsMonth(day: string): boolean {
  const next = noon(day);
  next.setDate(next.getDate() + 1);
  return next.getDate() === 1;
}

/** As `describeDays`, but whole months and years go by their names: "November 2026", "2026". */
export function describePeriod(days: DayRange): string {
  const { from, to } = days;
  const isClosed = from <= to && !from.startsWith('0000') && !to.startsWith('9999');
  if (!isClosed || !from.endsWith('-01') || !endsMonth(to)) return describeDays(days);
  const isYears = from.endsWith('-01-01') && to.endsWith('-12-31');
  return (isYears ? YEARS : MONTHS).formatRange(noon(from), noon(to));
}
