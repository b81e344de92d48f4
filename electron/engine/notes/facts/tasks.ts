import type { TaskState } from '../../../../shared/filter';
import { slice, trim } from '../../text/spans';
import { terms } from '../../text/terms';
import { findDate } from '../../text/written-date';
import type { Block } from '../formats/document';
import type { Fact } from './fact';

const BOX = String.raw`(?:(?:[-*+]|\d{1,3}[.)]) +)?\[([ xX/>-])\]`;
// Logseq's and Org's. Only the first two mean a task without a bullet before them.
const KEYWORD = String.raw`(?:(?:[-+]|\*+) +(?:#{1,6} )?|(?=TODO|DONE))(TODO|DONE|DOING|NOW|LATER|NEXT|WAIT(?:ING)?|IN-PROGRESS|STARTED|CANCELL?ED):?`;
const TASK = new RegExp(String.raw`^[ \t>]*(?:${BOX}|${KEYWORD})[ \t]+(?=\S)`, 'gm');
// Kanban boards write a card's date as @{2026-12-29} or @[[2026-12-29]].
const DUE = /(?:📅|@\{|@\[|\b(?:due|deadline)\b:{0,2})[ <[(]*(.{8,30})/iu;
const SCHEDULED = /(?:⏳|\bscheduled\b:{0,2})[ <[(]*(.{8,30})/iu;
const FINISHED = /(?:✅|\b(?:closed|completion|completed|done):{1,2})[ <[(]*(.{8,30})/iu;
// Org and Logseq put the date on the next line.
const PLANNING = /^(?:\n[ \t]*(?:DEADLINE|SCHEDULED|CLOSED):.*)+/;
const PLANNING_CHARS = 200;
const KEYWORD_MARK = /^.{0,12}\b(NOW|LATER|DOING|NEXT|TODO)\b/;
const PRIORITY = /(?:\[#|^\()([A-C])[\])]/;
const HIGH_PRIORITY = /[⏫🔺]|\bpriority::? *high|#urgent\b/iu;
const IN_PROGRESS = /^.{0,12}(?:\[\/\]|\b(?:DOING|NOW|STARTED|IN-PROGRESS)\b)/;
const WAITING = /^.{0,12}\bWAIT|#waiting\b/;

function stateOf(mark: string): TaskState {
  if (/^(?:x|done)$/i.test(mark)) return 'done';
  return /^(?:-|CANCEL)/.test(mark) ? 'cancelled' : 'open';
}

const dayAfter = (sign: RegExp, task: string): string | undefined => findDate(sign.exec(task)?.[1] ?? '')?.range.to;

/** The day on which a task is planned counts only if it has none by which it is due. */
export const dueIn = (task: string): string | undefined => dayAfter(DUE, task) ?? dayAfter(SCHEDULED, task);

/** Each task with its whole line, box or keyword included. */
export function tasksIn(body: string, text: string): Fact[] {
  return Array.from(body.matchAll(TASK), ({ index, 1: box, 2: keyword }): Fact => {
    const lineEnd = body.indexOf('\n', index);
    const end = lineEnd < 0 ? body.length : lineEnd;
    const planning = PLANNING.exec(body.slice(end, end + PLANNING_CHARS))?.[0] ?? '';
    const key = stateOf(box ?? keyword ?? '');
    const task = body.slice(index, end) + planning;
    const day = key === 'done' ? dayAfter(FINISHED, task) : dueIn(task);
    return { kind: 'task', key, value: day ?? '', ...trim(text, { start: index, end }) };
  });
}

function marksOf(line: string): string[] {
  const priority = HIGH_PRIORITY.test(line) ? 'A' : PRIORITY.exec(line)?.[1];
  const marks = [
    KEYWORD_MARK.exec(line)?.[1],
    priority && `priority ${priority.toLowerCase()}`,
    IN_PROGRESS.test(line) && 'in progress',
    WAITING.test(line) && 'waiting',
  ];
  return marks.filter((mark) => typeof mark === 'string');
}

/** What tasks are picked out by: their marks, and the terms of each, of what it stands under, and of `noteLabels`. */
export function taskDetails(tasks: Fact[], text: string, blocks: Block[], noteLabels: string[]): Fact[] {
  const ofNote = tasks.length > 0 ? terms(noteLabels.join(' ')) : [];
  let at = 0;
  return tasks.flatMap(({ start, end }): Fact[] => {
    // Both are in the order of the text.
    while ((blocks[at + 1]?.start ?? Infinity) <= start) at++;
    const line = slice(text, { start, end });
    const around = new Set([...terms([line, ...(blocks[at]?.outline ?? [])].join(' ')), ...ofNote]);
    return [
      { kind: 'task-terms', key: '', value: ` ${[...around].join(' ')} `, start, end },
      ...marksOf(line).map((key): Fact => ({ kind: 'task-mark', key, value: '', start, end })),
    ];
  });
}
