import type { DayRange } from './answer';

const FORMAT = new Intl.DateTimeFormat('en-GB', { day: 'numeric', month: 'long', year: 'numeric' });

/** Such as "9 – 15 March 2026". */
export function describeDays({ from, to }: DayRange): string {
  const noon = (day: string): Date => new Date(`${day}T12:00`);
  if (from.startsWith('0000')) return `up to ${FORMAT.format(noon(to))}`;
  return from > to || to.startsWith('9999')
    ? `from ${FORMAT.format(noon(from))}`
    : FORMAT.formatRange(noon(from), noon(to));
}
