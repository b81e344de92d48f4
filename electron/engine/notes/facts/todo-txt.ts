// The todo.txt format: a task a line, with "x" before one that is done, and "(A)" for a priority.
import { trim } from '../../text/spans';
import { findDate } from '../../text/written-date';
import { spanOf, type Fact } from './fact';
import { dueIn, tasksIn } from './tasks';

const FILE_NAME = /(?:^|[/ ._-])(?:todo|done)\.txt$/i;
const DONE = /^x (\d{4}-\d\d-\d\d)?/;
// People also give that name to a list of their own making, with titles and rules in it.
const NO_TASK = /^#|:\s*$|^\P{L}*$/u;

/** A file of that name with checkboxes in it is read like any other note. */
export const isTodoList = (file: string, text: string): boolean =>
  FILE_NAME.test(file) && tasksIn(text, text).length === 0;

export function todoTasksIn(text: string): Fact[] {
  const lines = Array.from(text.matchAll(/\S.*/g)).filter(([line]) => !NO_TASK.test(line));
  return lines.map((match) => {
    const done = DONE.exec(match[0]);
    const day = done ? findDate(done[1] ?? '')?.range.to : dueIn(match[0]);
    return { kind: 'task', key: done ? 'done' : 'open', value: day ?? '', ...trim(text, spanOf(match)) };
  });
}
