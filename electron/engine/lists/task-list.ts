import { describeDays } from '../../../shared/describe-days';
import { taskStates, type TaskState } from '../notes/facts/tasks';
import type { StoredFact } from '../store/fact-store';
import type { NoteIndex } from '../store/note-index';
import { dayOf } from '../text/days';
import { parentsAt } from '../text/statements';
import { termOf, terms, words } from '../text/terms';
import type { ListReader } from './listing';
import { ANY_STATE, ASIDES, HINTED, IMPLIED, MARKS, STATES, TASKS, TIMING, TO_DO } from './task-words';
import { ASKS_OTHERWISE, isLight, takeDays } from './wording';

const lineOf = ({ notes }: NoteIndex, { path, start, end }: StoredFact): string =>
  notes.text(path)?.slice(start, end) ?? '';

/** The terms of the task's own line, of the headings and bullets above it, and of its note's path and tags. */
function termsAround(index: NoteIndex, task: StoredFact): Set<string> {
  const passage = index.passages.at(task.noteId, task.start);
  if (!passage) return new Set();
  const parents = parentsAt(passage.text, task.start - passage.start);
  const tags = index.facts
    .ofNotes('property', [task.noteId])
    .flatMap(({ key, value }) => (key === 'tags' ? value : []));
  return new Set(terms([lineOf(index, task), ...parents, passage.context, passage.names, ...tags].join(' ')));
}

function tasksAbout(subject: string[], index: NoteIndex): StoredFact[] {
  const all = index.facts.all('task');
  if (subject.length === 0) return all;
  return all.filter((task) => {
    const around = termsAround(index, task);
    return subject.every((word) => around.has(termOf(word)));
  });
}

type Test = { label: string; passes: (task: StoredFact) => boolean };

function timeTest(
  text: string,
  range: ReturnType<typeof takeDays>['range'],
  today: string,
  { passages }: NoteIndex,
): Test | undefined {
  const [timing] = text.match(TIMING) ?? [];
  if (timing && /^(?:no|without)/i.test(timing))
    return { label: 'with no due date', passes: ({ value }) => value === '' };
  if (timing && /^(?:over|past|late|behind)/i.test(timing))
    return { label: 'past the due date', passes: ({ value }) => value !== '' && value < today };
  if (!range) return timing ? { label: 'with a due date', passes: ({ value }) => value !== '' } : undefined;
  function passes({ value, noteId, start }: StoredFact): boolean {
    const written = passages.at(noteId, start)?.date?.from;
    const day = timing ? value : /\b(?:add|wr[io]t|creat|from)/i.test(text) ? written : value || written;
    return Boolean(range && day && day >= range.from && day <= range.to);
  }
  return { label: `${timing ? 'due' : 'dated'} ${describeDays(range)}`, passes };
}

/** "What are my open tasks?", "what is left to do for the kitchen?", "tasks due this week". */
export const listTasks: ListReader = (text, query, index) => {
  const isNamed = text.search(TASKS) >= 0 || text.search(TO_DO) >= 0 || IMPLIED.test(text);
  if (ASKS_OTHERWISE.test(text) || !(isNamed || HINTED.test(text))) return undefined;
  const marks = MARKS.filter(([, asks]) => asks.test(text));
  const { rest: undated, range } = takeDays(
    marks.reduce((rest, [, asks]) => rest.replace(asks, ' '), text),
    query,
  );
  let rest = undated.replace(ANY_STATE, ' ').replace(TASKS, ' ').replace(TO_DO, ' ').replace(TIMING, ' ');
  const named: TaskState[] = [];
  for (const [state, pattern] of STATES) {
    if (rest.search(pattern) >= 0) named.push(state);
    rest = rest.replace(pattern, ' ');
  }
  const subject = words(rest.replace(ASIDES, (aside) => (!isNamed && /^project/i.test(aside) ? aside : ''))).filter(
    (word) => !isLight(word) && word !== 'or',
  );
  if (subject.length > 0 && !isNamed) return undefined;
  const time = timeTest(text, range, dayOf(query.now), index);
  const isStated = named.length + marks.length > 0 || time !== undefined || text.includes('#');
  // "What are background tasks?" is about something else.
  if (
    subject.length > 0 &&
    !isStated &&
    !ANY_STATE.test(text) &&
    !/\b(?:I|my|we|our|left|to-?dos)\b|^(?:list|show|how many|which|any)\b|\btasks (?:in|for|about|tagged)\b/i.test(
      text,
    )
  )
    return undefined;

  const about = tasksAbout(subject, index);
  if (about.length === 0) return undefined;

  const states: readonly string[] =
    named.length > 0
      ? named
      : ANY_STATE.test(text) || (/\b(?:all|every)\b.* tasks/i.test(text) && !isStated)
        ? taskStates
        : ['open'];
  const tests = [
    ...marks.map(([label, , mark]): Test => ({ label, passes: (task) => mark.test(lineOf(index, task)) })),
    ...(time ? [time] : []),
  ];
  const items = about.filter((task) => states.includes(task.key) && tests.every(({ passes }) => passes(task)));
  return {
    shown: 'line',
    noun: states === taskStates ? 'task' : `${states.join(' or ')} task`,
    condition: [
      ...(subject.length > 0 ? [`about “${subject.join(' ')}”`] : []),
      ...tests.map(({ label }) => label),
    ].join(', '),
    items: time ? items.sort((a, b) => a.value.localeCompare(b.value)) : items,
  };
};
