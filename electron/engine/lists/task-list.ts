import { describeDays } from '../../../shared/describe-days';
import { taskStates, type TaskState } from '../facts/tasks';
import type { StoredFact } from '../store/fact-store';
import type { NoteIndex } from '../store/note-index';
import { dayOf } from '../text/days';
import { parentsAt } from '../text/statements';
import { termOf, terms, words } from '../text/terms';
import type { ListReader } from './listing';
import { placeCalled } from './place';
import { ASKS_OTHERWISE, isLight, takeDays } from './wording';

type Mark = [label: string, asksForIt: RegExp, showsIt: RegExp];

const TASKS =
  /\b(?:tasks|(?<=\b(?:every|each|any) (?:\w+ )?)(?:task|(?:check)?box)|checklist(?! items)|to[- ]?dos|to-?do(?: list| items)?|(?:to do|task) list|(?:action|checklist|(?:un)?(?:ticked|checked)|open|outstanding) items|(?:check)?boxes)\b/gi;
const TO_DO =
  /\b(?:(?:left|need|have|got|remains?|still|there) to (?:do|be done|finish|get done)|needs? doing|on my plate|(?:not|n['’]t) (?:been )?done(?= yet))\b/gi;
// With "what" or "anything" for a subject, these need no word for tasks.
const IMPLIED =
  /^(?:what(?:['’]s| is| am I| have I| did I)|is (?:there )?anything) (?:still |already )?(?:overdue|outstanding|due|left|in progress|waiting (?:on|for)$|(?:tick|check|cross)(?:ed)? off)/i;
// These ask for tasks only if the question has no other subject.
const HINTED =
  /\b(?:(?:over)?due|(?:tick|check|cross)(?:ed)? off|not done|(?:late|behind) (?:on|with)|[Ss]cheduled|deadlines|LATER|DOING|WAITING|NOW|DONE)\b/;
// Each is taken out of the question in turn, so "not done" comes before "done".
const STATES: [TaskState, RegExp][] = [
  [
    'open',
    /(?:\bnot|\b\w+n['’]t)(?: I| we)?(?: yet| been)? (?:done|finish\w*|complete\w*|checked|ticked)|\b(?:open|un(?:finished|done|checked|ticked|completed)|incomplete|pending|outstanding|remain(?:ing)?|left|active|current)\b/gi,
  ],
  [
    'done',
    /\b(?:done|complete[d]?|finish(?:ed)?|closed|checked|ticked|crossed|(?:tick|check|cross)(?= off))(?: off)?\b/gi,
  ],
  ['cancelled', /\b(?:cancel(?:l?ed)?|drop(?:ped)?|abandon(?:ed)?|scrap(?:ped)?|g[ai]ve up(?: on)?)\b/gi],
];
// Kinds of open task.
const MARKS: Mark[] = [
  [
    'in progress',
    /\b(?:in[- ]progress|started|ongoing|underway)\b/i,
    /^.{0,12}(?:\[\/\]|\b(?:DOING|NOW|STARTED|IN-PROGRESS)\b)/,
  ],
  ['waiting', /(?<!#)\b(?:waiting|blocked)\b/i, /^.{0,12}\bWAIT|#waiting\b/],
  ...['A', 'B', 'C'].map((rank): Mark => [
    `of priority ${rank}`,
    new RegExp(String.raw`\bpriority #?${rank}\b|\[#${rank}\]`, 'i'),
    new RegExp(String.raw`\[#${rank}\]`),
  ]),
  ...['NOW', 'LATER', 'DOING', 'NEXT', 'TODO'].map((mark): Mark => [
    `marked ${mark}`,
    new RegExp(
      String.raw`(?<=mark(?:ed)? (?:as )?)${mark}\b|\b${mark}(?= tasks| items| marker| keyword| stat(?:e|us))`,
    ),
    new RegExp(String.raw`^.{0,12}\b${mark}\b`),
  ]),
];
const ANY_STATE =
  /\b(?:(?:whether )?(?:done|finished|open|completed?) or not|(?:in |of )?any (?:state|status)|regardless of (?:state|status))\b/i;
const IN_FOLDER = /\b(?:in|under|from|out of) (?:my |the )?(.+?)(?: notes)?$/i;
const TIMING =
  /\b(?:(?:no|without an?) )?(?:past (?:its |their |the )?(?:due(?: dates?)?|deadlines?)|late|behind|(?:over)?due(?: dates?)?|scheduled|deadlines?)\b/gi;
const ASIDES =
  /\b(?:projects?|related|regarding|mention(?:ing)?|add(?:ed)?|noted|wr[io]te|written|created|anything|everything|jobs|chores|state|status)\b/gi;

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

/** The tasks that have all these words around them. Where the words are a folder's name, those in that folder. */
function tasksAbout(subject: string[], place: string | undefined, index: NoteIndex): StoredFact[] {
  const all = index.facts.all('task');
  if (subject.length === 0) return all;
  const wanted = subject.map(termOf);
  const folder = terms(place ?? '').join() === wanted.join() ? placeCalled(place ?? '', index) : undefined;
  const inFolder = all.filter(({ path }) => folder?.holds(path));
  if (inFolder.length > 0) return inFolder;
  return all.filter((task) => {
    const around = termsAround(index, task);
    return wanted.every((term) => around.has(term));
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
    !/\b(?:I|my|we|our|left|to-?dos)\b|^(?:list|show|how many)\b|\btasks (?:in|for|about|tagged)\b/i.test(text)
  )
    return undefined;

  const about = tasksAbout(subject, IN_FOLDER.exec(text)?.[1], index);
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
  return {
    shown: 'line',
    noun: states === taskStates ? 'task' : `${states.join(' or ')} task`,
    condition: [
      ...(subject.length > 0 ? [`about “${subject.join(' ')}”`] : []),
      ...tests.map(({ label }) => label),
    ].join(', '),
    items: about.filter((task) => states.includes(task.key) && tests.every(({ passes }) => passes(task))),
  };
};
