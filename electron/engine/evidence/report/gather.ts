// A brief: where things stand with a subject, what happened, what is still to do, and where else it is named.
import { counted } from '../../../../shared/describe-work';
import type { Plan } from '../../../../shared/plan';
import { means } from '../../plan/list/vocabulary';
import type { Searcher } from '../../search/searcher';
import { occasionsIn } from '../../text/occasions';
import type { Report } from '../evidence';
import {
  asNote,
  createLineReader,
  dayOfLine,
  firstOfEachNote,
  isDiary,
  isSameLine,
  named,
  newestFirst,
  oneDay,
  placed,
  type Line,
  type LineReader,
  type Placed,
} from './line';
import { changesAmong, updatesAmong } from './outdated';
import { findSubject, type Subject } from './subject';

// Older changes stay in the timeline, unless they replace a value that is shown.
const RECENT_CHANGES = 2;

/** A note's type and the day it was made are about the note. A birthday is about its subject. */
function isAboutSubject({ form, fact }: Line): boolean {
  if (form !== 'property' || !fact) return form === 'prose' || form === 'row';
  const isFiling = fact.key === 'title' || means(fact.key, 'kind') || means(fact.key, 'madeOn');
  return !isFiling || occasionsIn(fact.key).length > 0;
}

const isTask = ({ form, fact }: Line, state: string): boolean => form === 'task' && fact?.key === state;

const withOwnDay = (task: Line): Placed['days'] => (task.fact?.value ? oneDay(task.fact.value) : task.passage.date);

/** Rows would swamp all else, so each table gives its newest and their number. */
function tableLines(rows: Line[]): Placed[] {
  return [...Map.groupBy(rows, ({ passage }) => passage.path).values()].flatMap((own) => {
    const [newest] = own.toReversed().sort(newestFirst);
    if (!newest) return [];
    const text = own.length > 1 ? `${counted(own.length, 'row')}, such as ${newest.text}` : newest.text;
    return { ...named({ ...newest, text }), section: 'logs' };
  });
}

/** The notes that are filed under the subject come before those that only name it. */
function otherNotes({ filed, mentions }: Subject, reader: LineReader, shown: Set<string>): Placed[] {
  const naming = mentions.filter(({ form }) => form !== 'task');
  const byProse = naming.toSorted((a, b) => Number(b.form === 'prose') - Number(a.form === 'prose'));
  const lines = [
    ...filed.flatMap(reader.opening).map(asNote),
    ...byProse.map((line) => (line.form === 'label' ? asNote(line) : named(line))),
  ];
  return firstOfEachNote(lines)
    .filter(({ passage }) => !shown.has(passage.path))
    .map((line) => ({ ...line, section: 'notes' }));
}

export async function gather(searcher: Searcher, plan: Plan): Promise<Report> {
  const { index } = searcher;
  const reader = createLineReader(index);
  const subject = index.snapshot(() => findSubject(index, reader, plan));
  const { own, mentions, filed, names, isDirect, remarks } = subject;
  const all = [...own, ...mentions];
  const isCentral = (line: Line): boolean => own.includes(line) || isDirect(line);
  const nameIfOther = (line: Line): Line => (own.includes(line) ? line : named(line));

  const events = all.filter((line) => line.form === 'prose' && isDiary(line)).sort(newestFirst);
  const stated = own.filter((line) => isAboutSubject(line) && !events.includes(line));
  const elsewhere = mentions.filter((line) => line.form === 'prose' && !isDiary(line));
  const changes = changesAmong(events.filter(isCentral), plan.today);
  const updates = await updatesAmong(
    searcher,
    { stated: [...stated, ...elsewhere.filter(isCentral)], changes },
    names.flat(),
  );
  const isOutdated = (line: Line): boolean => updates.some(({ earlier }) => isSameLine(earlier, line));

  // What has changed comes first, with the value that it replaces under it.
  const replacedBy = (change: Line): Line[] =>
    updates.flatMap(({ later, earlier }) => (later === change ? earlier : []));
  const changed = changes
    .filter((change) => !isOutdated(change))
    .filter((change, i) => i < RECENT_CHANGES || replacedBy(change).length > 0)
    .flatMap((change) => [change, ...replacedBy(change)]);
  const standing = [
    ...new Set([
      ...changed,
      ...(stated.length > 0 ? stated : events.filter((line) => dayOfLine(line) <= plan.today).slice(0, 1)),
    ]),
  ];
  const timeline = [
    ...events.map((line) => ({ line, days: line.passage.date })),
    ...all.filter((line) => isTask(line, 'done')).map((line) => ({ line, days: withOwnDay(line) })),
  ].filter(({ line, days }) => days && !standing.includes(line));

  const marked = (line: Line): Line & Pick<Placed, 'outdated'> => ({
    ...nameIfOther(line),
    outdated: isOutdated(line) || undefined,
  });
  const lines = [
    ...standing.map((line): Placed =>
      events.includes(line) ? placed('standing', marked(line)) : { ...marked(line), section: 'standing' },
    ),
    ...timeline
      .sort((a, b) => (b.days?.from ?? '').localeCompare(a.days?.from ?? ''))
      .sort((a, b) => Number(isCentral(b.line)) - Number(isCentral(a.line)))
      .map(({ line, days }) => placed('timeline', marked(line), days)),
    ...all.filter((line) => isTask(line, 'open')).map((line): Placed => ({ ...nameIfOther(line), section: 'open' })),
    ...tableLines(mentions.filter(({ form }) => form === 'row')),
  ];
  // An own note with nothing but a title is still the first of the notes.
  const bare =
    standing.length === 0 ? own.slice(0, 1).map((line): Placed => ({ ...asNote(line), section: 'notes' })) : [];
  const shown = new Set(lines.flatMap(({ section, passage }) => (section === 'open' ? [] : passage.path)));
  const notes = index
    .snapshot(() => otherNotes(subject, reader, shown))
    .map((line) => ({ ...line, outdated: isOutdated(line) || undefined }));
  const notesRead = new Set([...all.map(({ passage }) => passage.path), ...filed]).size;
  return { kind: 'report', lines: [...lines, ...bare, ...notes], notesRead, remarks };
}
