import { describeDays } from '../../../shared/describe-days';
import { taskStates, type TaskState } from '../facts/tasks';
import type { StoredFact } from '../store/fact-store';
import type { NoteIndex } from '../store/note-index';
import { dayOf } from '../text/days';
import { termOf, terms, words } from '../text/terms';
import type { ListReader } from './listing';
import { ASKS_FOR_THINGS, isFiller, takeDays } from './wording';
import { parentsAt } from '../text/statements';

const TASKS = /\b(?:tasks|to[- ]?dos|to-?do(?: list| items)?|to do list|(?:action|checklist) items|(?:check)?boxes)\b/i;
const TO_DO =
  /\b(?:(?:left|need|have|got|remains?|still|there) to (?:do|be done|finish)|(?<=what(?:['’]s| is) )(?:still )?(?=overdue|outstanding|due))\b/i;
// In this order, so that "not done" is taken before "done".
const STATES: [TaskState, RegExp][] = [
  [
    'open',
    /(?:\bnot|n['’]t)(?: I| we)?(?: yet| been)? (?:done|finish\w*|complete\w*|checked|ticked)|\b(?:open|un(?:finished|done|checked|ticked|completed)|incomplete|pending|outstanding|remain(?:ing)?|left|active|current)\b/gi,
  ],
  ['done', /\b(?:done|complete[d]?|finish(?:ed)?|closed|(?:checked|ticked|crossed)(?: off)?)\b/gi],
  ['cancelled', /\b(?:cancel(?:l?ed)?|dropped|abandoned)\b/gi],
];
const PLACE_WORDS =
  /\b(?:notes?|folders?|pages?|projects?|tag(?:ged)?|related|regarding|under|mention(?:ing)?|add(?:ed)?|noted?|wr[io]te|written|created|haven|hasn|aren|didn)\b/gi;

/** The terms of the task's own line, of the headings and bullets above it, and of its note's path and tags. */
function termsAround({ notes, passages, facts }: NoteIndex, task: StoredFact): Set<string> {
  const passage = passages.at(task.noteId, task.start);
  if (!passage) return new Set();
  const line = notes.text(task.path)?.slice(task.start, task.end) ?? '';
  const parents = parentsAt(passage.text, task.start - passage.start);
  const tags = facts.ofNotes('property', [task.noteId]).flatMap(({ key, value }) => (key === 'tags' ? value : []));
  return new Set(terms([line, ...parents, passage.context, passage.names, ...tags].join(' ')));
}

/** "What are my open tasks?", "what is left to do for the kitchen?", "tasks due this week". */
export const listTasks: ListReader = (text, query, index) => {
  if (!TASKS.test(text) && !TO_DO.test(text)) return undefined;
  const { rest: undated, range } = takeDays(text, query);
  let rest = undated.replace(TASKS, ' ').replace(TO_DO, ' ');
  const named = STATES.flatMap(([state, pattern]) => (rest !== (rest = rest.replace(pattern, ' ')) ? state : []));
  const [isOverdue, isDue] = [/\boverdue\b/i.test(rest), /\b(?:due|scheduled)\b/i.test(rest)];
  const subject = words(rest.replace(/\b(?:(?:over)?due|scheduled)\b/gi, '').replace(PLACE_WORDS, '')).filter(
    (word) => !isFiller(word),
  );
  const isStated = named.length > 0 || isOverdue || isDue;
  // "What are background tasks?" is about something else.
  const isOurs = isStated || /\b(?:I|my|we|our|left)\b/i.test(text) || /^(?:list|show|how many)\b/i.test(text);
  if (subject.length > 0 && !isOurs) return undefined;
  if (!ASKS_FOR_THINGS.test(text) && !(words(text).length <= 6 && !/^(?:how|why|when|where|is|can)\b/i.test(text)))
    return undefined;

  const all = index.facts.all('task');
  const wanted = subject.map(termOf);
  const about =
    wanted.length === 0
      ? all
      : all.filter((task) => {
          const around = termsAround(index, task);
          return wanted.every((term) => around.has(term));
        });
  if (about.length === 0) return undefined;

  const states: readonly string[] =
    named.length > 0
      ? named
      : /\b(?:all|every)\b/i.test(text) && !isStated && !/to[- ]?do/i.test(text)
        ? taskStates
        : ['open'];
  const isInTime = ({ value: due, noteId, start }: StoredFact): boolean => {
    if (isOverdue) return due !== '' && due < dayOf(query.now);
    if (!range) return !isDue || due !== '';
    const written = index.passages.at(noteId, start)?.date?.from;
    const day = isDue ? due : /\b(?:add|wr[io]t|creat|from)/i.test(text) ? written : due || written;
    return Boolean(day && day >= range.from && day <= range.to);
  };
  const condition = [
    subject.length > 0 && `about “${subject.join(' ')}”`,
    isOverdue
      ? 'past the due date'
      : range
        ? `${isDue ? 'due' : 'dated'} ${describeDays(range)}`
        : isDue && 'with a due date',
  ];
  return {
    shown: 'line',
    noun: states.length === taskStates.length ? 'task' : `${states.join(' or ')} task`,
    condition: condition.filter(Boolean).join(', '),
    items: about.filter((task) => states.includes(task.key) && isInTime(task)),
  };
};
