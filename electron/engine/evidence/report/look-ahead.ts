// An agenda: due tasks, the dates that sentences speak of, and entries that are dated ahead.
import type { DayRange } from '../../../../shared/answer';
import { counted } from '../../../../shared/describe-work';
import { allOf, type Filter } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import { ALL_DAYS } from '../../../../shared/plan-fields';
import type { NoteIndex } from '../../store/note-index';
import { addDays } from '../../text/days';
import { contentTerms } from '../../text/language';
import { occasionsIn } from '../../text/occasions';
import { terms } from '../../text/terms';
import type { Report } from '../evidence';
import { createLineReader, isDiary, named, notesAmong, oneDay, placed, type Line, type LineReader } from './line';
import { datesStatedIn, yearlessDatesIn, yearlyDatesIn, type Spoken } from './spoken-dates';

// More than this are dated ahead only in an export, such as a loan's schedule.
const MAX_PASSAGES = 300;
const DAYS_IF_UNSAID = 30;
// The agenda gives the day already.
const DUE_DAY = / ?📅 ?\d{4}-\d\d-\d\d/u;

const openTasks = (filter: Filter, days: DayRange): Filter =>
  allOf(filter, { kind: 'task', state: 'open' }, { kind: 'task-day', days });

function dueTasks(index: NoteIndex, reader: LineReader, days: DayRange, filter: Filter): Spoken[] {
  return index.filters
    .tasks(openTasks(filter, days))
    .flatMap((task) => reader.at(task).map((line) => ({ ...line, days: oneDay(task.value) })));
}

/** Next Monday's daily note, or a day of an itinerary. What is under today's date has mostly happened. */
function datedAhead(index: NoteIndex, reader: LineReader, days: DayRange, { filter, today }: Plan): Spoken[] {
  const ids = index.filters.passages(allOf(filter, { kind: 'days', days }), MAX_PASSAGES);
  return index.passages
    .byIds(ids)
    .filter(({ standing }) => standing === 'own')
    .flatMap(reader.of)
    .flatMap((line) => {
      const { date } = line.passage;
      const isEntry = line.form === 'row' || (isDiary(line) && (line.form === 'prose' || line.form === 'task'));
      return date && date.from > today && isEntry ? { ...line, days: date } : [];
    });
}

/** "What expires" and "birthdays" ask for a kind of date, in whatever words the notes have for it. */
function testFor(subject: string): (line: Line) => boolean {
  const kinds = occasionsIn(subject).filter((kind) => kind === 'expiry' || kind === 'anniversary');
  const wanted = contentTerms(subject);
  return ({ passage, above, text, form }) => {
    // A heading such as "Renewals" says what the dates under it are. A task says that itself.
    const telling = form === 'task' ? text : `${above.at(-1) ?? ''}\n${text}`;
    if (kinds.length > 0) return kinds.some((kind) => occasionsIn(telling).includes(kind));
    const held = terms([passage.names, ...above, text].join('\n'));
    return wanted.every((term) => held.includes(term));
  };
}

export function lookAhead(index: NoteIndex, plan: Plan): Report {
  const { filter, today, subject, when } = plan;
  const days = { from: when?.from ?? today, to: when?.to ?? addDays(today, DAYS_IF_UNSAID) };
  const reader = createLineReader(index);
  const found = [
    ...dueTasks(index, reader, days, filter),
    ...datesStatedIn(index, reader, [days], filter),
    ...yearlyDatesIn(index, reader, days, filter),
    ...yearlessDatesIn(index, reader, { ...days, today }, filter),
    ...datedAhead(index, reader, days, plan),
  ];
  const isSettled = ({ form, fact }: Line): boolean => form === 'task' && fact?.key !== 'open';
  const wanted = found.filter((line) => !isSettled(line)).filter(testFor(subject));
  const distinct = new Map(wanted.map((line) => [`${line.days.from} ${line.passage.id} ${line.start}`, line]));
  const lines = [...distinct.values()]
    .sort((a, b) => a.days.from.localeCompare(b.days.from))
    .map((line) => placed('coming', named({ ...line, text: line.text.replace(DUE_DAY, '') }), line.days));

  const isAllFromToday = subject === '' && days.from <= today;
  const past = { from: ALL_DAYS.from, to: addDays(today, -1) };
  const overdue = isAllFromToday ? index.filters.tasks(openTasks(filter, past)).length : 0;
  const remarks = overdue > 0 ? [`There ${overdue > 1 ? 'are' : 'is'} also ${counted(overdue, 'overdue task')}.`] : [];
  return { kind: 'report', lines, notesRead: notesAmong(lines), remarks };
}
