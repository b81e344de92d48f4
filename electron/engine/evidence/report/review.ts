// A period in review: the diary's events, the tasks, a line for each log, and the other notes written then.
import type { DayRange } from '../../../../shared/answer';
import { allOf, anyOf, not, partsOf, type Filter } from '../../../../shared/filter';
import { isTableFile } from '../../../../shared/formats';
import type { Plan } from '../../../../shared/plan';
import type { Searcher } from '../../search/searcher';
import type { NoteIndex } from '../../store/note-index';
import type { Report } from '../evidence';
import { shortfallOf, summarise } from '../summarise';
import {
  asNote,
  createLineReader,
  dayOfLine,
  isDiary,
  named,
  notesAmong,
  placed,
  type Line,
  type LineReader,
  type Placed,
} from './line';
import { logLines, propertyLines } from './logs';
import { datesStatedIn } from './spoken-dates';

const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

function daysIn(part: Filter): DayRange[] {
  if (part.kind === 'any') return part.of.every(({ kind }) => kind === 'days') ? part.of.flatMap(daysIn) : [];
  return part.kind === 'days' ? [part.days] : [];
}

/** The periods that a filter keeps to. "On this day" has one for each year. */
export const periodsOf = (filter: Filter): DayRange[] => partsOf(filter).flatMap(daysIn);

/** Every day's first line, then every day's second, so that however few are shown they cover the whole period. */
function spreadOverDays(lines: Placed[]): Placed[] {
  const days = [...Map.groupBy(lines, ({ days: own }) => own?.from).values()];
  // The first few multiples of the golden ratio are always evenly spread between whole numbers.
  const ranked = days.flatMap((own, day) => own.map((line, i) => ({ line, rank: i + ((day * GOLDEN_RATIO) % 1) })));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ line }) => line);
}

function taskLines(index: NoteIndex, reader: LineReader, periods: DayRange[], rest: Filter): Placed[] {
  const during = anyOf(...periods.map((days): Filter => ({ kind: 'task-day', days, orWritten: true })));
  return (['done', 'open'] as const).flatMap((state) =>
    index.filters
      .tasks(allOf(rest, during, { kind: 'task', state }))
      .flatMap(reader.at)
      .map((line): Placed => ({ ...named(line), section: state })),
  );
}

/** Whatever else was written then, a note at a time. */
function otherNotes(lines: Line[]): Placed[] {
  const byNote = Map.groupBy(
    lines.filter((line) => !isDiary(line) && line.form !== 'row'),
    ({ passage }) => passage.path,
  );
  return [...byNote.values()]
    .flatMap((own) => own.find(({ form }) => form === 'prose') ?? own.slice(0, 1))
    .sort((a, b) => dayOfLine(a).localeCompare(dayOfLine(b)))
    .map((line) => placed('notes', asNote(line)));
}

export async function review(searcher: Searcher, plan: Plan): Promise<Report> {
  const { index } = searcher;
  const reader = createLineReader(index);
  const periods = periodsOf(plan.filter);
  const rest = allOf(...partsOf(plan.filter).filter((part) => daysIn(part).length === 0));

  const { lines, told, remarks } = index.snapshot(() => {
    // An export's rows would use up all the passages that can be read.
    const exports = [...new Set(index.tables.all().map(({ path }) => path))].filter(isTableFile);
    const notExports =
      exports.length > 0 ? not(anyOf(...exports.map((path): Filter => ({ kind: 'path', path })))) : allOf();
    const { passages, total } = summarise(index, { ...plan, filter: allOf(plan.filter, notExports) });
    const written = passages.flatMap(reader.of);
    const events = written.filter((line) => line.form === 'prose' && isDiary(line));
    // A project's note has no date of its own, but may say what happened on one of these days.
    const stated = datesStatedIn(index, reader, periods, rest).filter(
      ({ form, passage, days }) => form === 'prose' && !passage.date && days.to <= plan.today,
    );
    const timeline = [
      ...events.map((line) => placed('timeline', named(line))),
      ...stated.map((line) => placed('timeline', named(line), line.days)),
    ];
    return {
      lines: written,
      told: [...spreadOverDays(timeline), ...taskLines(index, reader, periods, rest), ...otherNotes(written)],
      remarks: shortfallOf(passages.length, total),
    };
  });

  const tools = { searcher, reader, plan };
  const daily = lines.filter((line) => line.form === 'property' && isDiary(line));
  const all = [...told, ...(await logLines(tools, periods)), ...(await propertyLines(tools, daily))];
  return { kind: 'report', lines: all, notesRead: notesAmong([...lines, ...all]), remarks };
}
