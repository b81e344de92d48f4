import { trim } from '../../text/spans';
import { findDate } from '../../text/written-date';
import type { Fact } from './fact';

export const taskStates = ['open', 'done', 'cancelled'] as const;
export type TaskState = (typeof taskStates)[number];

const BOX = String.raw`(?:(?:[-*+]|\d{1,3}[.)]) +)?\[([ xX/>-])\]`;
// Logseq's and Org's. Only the first two mean a task without a bullet before them.
const KEYWORD = String.raw`(?:(?:[-+]|\*+) +(?:#{1,6} )?|(?=TODO|DONE))(TODO|DONE|DOING|NOW|LATER|NEXT|WAIT(?:ING)?|IN-PROGRESS|STARTED|CANCELL?ED):?`;
const TASK = new RegExp(String.raw`^[ \t>]*(?:${BOX}|${KEYWORD})[ \t]+(?=\S)`, 'gm');
const DUE = /(?:📅|⏳|\b(?:due|deadline|scheduled)\b:{0,2})[ <[(]*(.{8,30})/iu;
const FINISHED = /(?:✅|\b(?:closed|completion|completed|done):{1,2})[ <[(]*(.{8,30})/iu;
// Org and Logseq put the date on the next line.
const PLANNING = /^\n[ \t]*(?:DEADLINE|SCHEDULED|CLOSED):.*/;
const PLANNING_CHARS = 200;

function stateOf(mark: string): TaskState {
  if (/^(?:x|done)$/i.test(mark)) return 'done';
  return /^(?:-|CANCEL)/.test(mark) ? 'cancelled' : 'open';
}

/** Each task with its whole line, box or keyword included. */
export function tasksIn(body: string, text: string): Fact[] {
  return Array.from(body.matchAll(TASK), ({ index, 1: box, 2: keyword }): Fact => {
    const lineEnd = body.indexOf('\n', index);
    const end = lineEnd < 0 ? body.length : lineEnd;
    const planning = PLANNING.exec(body.slice(end, end + PLANNING_CHARS))?.[0] ?? '';
    const key = stateOf(box ?? keyword ?? '');
    const day = findDate((key === 'done' ? FINISHED : DUE).exec(body.slice(index, end) + planning)?.[1] ?? '')?.range
      .to;
    return { kind: 'task', key, value: day ?? '', ...trim(text, { start: index, end }) };
  });
}
