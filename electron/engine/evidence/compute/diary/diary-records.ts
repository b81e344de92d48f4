// The dated lines that tell of an event. They are cut from the index's passages when they are asked for.
import { whereaboutsOf } from '../../../../../shared/answer';
import { needsNumbers, type Computation } from '../../../../../shared/computation';
import { describeDay } from '../../../../../shared/describe-figure';
import { describePeriod } from '../../../../../shared/describe-days';
import { allOf, conditionsIn, partsOf, type Condition } from '../../../../../shared/filter';
import type { Plan } from '../../../../../shared/plan';
import { readable } from '../../../../../shared/readable';
import { LINE_AMOUNT } from '../../../plan/compute/diary-readings';
import type { Searcher } from '../../../search/searcher';
import { mentions } from '../../../text/mentions';
import { slice } from '../../../text/spans';
import { citationOf, compares, isWithin, splitFilter, UNREAD, type Entry, type Records } from '../records';
import { amountsOf } from './amounts';
import { findLines, type Judged } from './find-lines';

interface Event extends Entry {
  line: Judged;
}

// A line that lacks some of the words is a near miss from this chance on.
const NEAR_MISS = 0.15;
const MAX_STRAY_LINES = 2;

const isOwn = (it: Condition): boolean =>
  it.kind === 'days' || it.kind === 'words' || (it.kind === 'property' && it.key === LINE_AMOUNT && !!it.number);

/** A day's paragraphs tell one story, so they count once. Each bullet of a note is an entry of its own. */
function onePerEntry(events: Event[], { op }: Computation): void {
  const seen = new Map<string, Event>();
  for (const event of events.filter(({ why, day }) => why === undefined && day !== undefined)) {
    const key = `${event.day} ${needsNumbers(op) ? event.number : ''}`;
    const { line } = seen.get(key) ?? {};
    const isAnother =
      line?.isBullet &&
      event.line.isBullet &&
      line.passage.noteId === event.line.passage.noteId &&
      !event.line.isNested;
    if (line && !isAnother) event.why = 'that day is counted already';
    else seen.set(key, event);
  }
}

function reasonAgainst({ isCounted, hasAllWords }: Judged): string | undefined {
  if (isCounted) return undefined;
  return hasAllWords ? 'does not seem to say that it happened' : 'may be about something else';
}

export async function diaryRecords(searcher: Searcher, plan: Plan, compute: Computation): Promise<Records<Event>> {
  const { rest, passes } = splitFilter(plan.filter, isOwn);
  const { passes: passesDays } = splitFilter(plan.filter, ({ kind }) => kind === 'days');
  const isAsked = ({ date }: Pick<Judged, 'date'>): boolean =>
    date.from <= plan.today && passesDays((it) => it.kind === 'days' && isWithin(date, it.days));
  const days = allOf(...partsOf(plan.filter).filter((part) => conditionsIn(part).every(({ kind }) => kind === 'days')));
  const found = await findLines(searcher, plan, { scope: rest, days, isAsked });

  const lines = found.lines.filter(({ chance, hasAllWords }) => hasAllWords || chance >= NEAR_MISS);
  const { numbers, unit } = amountsOf(lines, compute, plan.language);
  const entries = lines.flatMap((line, i): Event[] => {
    const number = numbers[i];
    const holds = (it: Condition): boolean => {
      if (it.kind === 'words') return mentions(slice(line.passage.text, line.around), it.words);
      return it.kind === 'property' && it.number
        ? compares(number, it.number)
        : it.kind === 'days' && isWithin(line.date, it.days);
    };
    const why = reasonAgainst(line) ?? (needsNumbers(compute.op) && number === undefined ? UNREAD : undefined);
    const day = line.date.from === line.date.to ? line.date.from : undefined;
    return passes(holds) ? [{ line, day, number, why }] : [];
  });
  onePerEntry(entries, compute);

  const countOf = (reason?: string): number => entries.filter(({ why }) => why === reason).length;
  // Where only a stray line on the subject gives an amount, the diary keeps no log of it.
  const hasCounted = countOf(undefined) > Math.min(countOf(UNREAD), MAX_STRAY_LINES);
  const hasDoubts = entries.some(({ line }) => !line.hasAllWords && !line.isCounted);
  return {
    entries,
    unit,
    columns: ['Day', 'Line'],
    paths: [...new Set(entries.map(({ line }) => line.passage.path))],
    // A count of none is an answer, if the diary tells of such things on other days.
    isKept: hasCounted || (compute.op === 'count' && found.isToldElsewhere()),
    remarks: hasDoubts || found.isCutShort ? ['Entries that put it in other words may be missing from this.'] : [],
    show: (shown) =>
      shown.map(({ line: { passage, quoted, date }, day }) => {
        const span = { start: passage.start + quoted.start, end: passage.start + quoted.end };
        const citation = {
          ...citationOf(passage.path, passage.text, span, date, passage.start),
          ...whereaboutsOf(passage),
        };
        return { cells: [day ? describeDay(day) : describePeriod(date), readable(citation.quote)], citation };
      }),
  };
}
