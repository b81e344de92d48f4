import type { DayRange } from '../../../../shared/answer';
import { allOf, taskStates, type Filter } from '../../../../shared/filter';
import { addDays, dayOf } from '../../text/days';
import { isAskingWord } from '../lexicon';
import { noteNamedIn, notesNamedWith } from '../note-names';
import { daysWithNotes, type Setting } from '../setting';
import type { Piece } from '../time/templates';
import { EARLIEST } from '../time/times';
import { anyHas, has, runsOf, textOf, type Token } from '../tokens';
import { isContent, type Wording } from '../wording';
import { combine, isLabelled, unmatched, withoutPreamble, type Match } from './matches';
import { anyMeaning, folderVocabulary, means, namesIn } from './vocabulary';

export interface TaskReading {
  /** It says nothing of a state unless the question does. */
  filter: Filter;
  /** The words of its subject that no task has. */
  unmatched: string[];
  /** How many do pick out tasks. */
  matched: number;
}

const KEYWORD = /^(?:NOW|LATER|DOING|NEXT|TODO)$/;
const TASK_ROLES = [
  'task',
  'open',
  'done',
  'due',
  'negation',
  'note',
  'folder',
  'tag',
  'all',
  'now',
  'yetTo',
  'mention',
  'priority',
] as const;
const OPEN: Filter = { kind: 'task', state: 'open' };

function stateMatches(tokens: Token[]): Match[] {
  if (anyHas(tokens, 'anyState'))
    return [{ tokens: tokens.filter((token) => has(token, 'anyState')), filter: { kind: 'task' } }];
  const matches = taskStates.flatMap((state) =>
    runsOf(tokens, (token) => has(token, state)).map((run): Match => {
      // What is not done, or is still to be done, is open. It is not also what was cancelled.
      return { tokens: run, filter: { kind: 'task', state }, negated: state === 'done' ? OPEN : undefined };
    }),
  );
  // In "what is left to be done", the first word settles it.
  const isOpen = matches[0] !== undefined && has(matches[0].tokens[0], 'open') && !anyHas(tokens, 'or');
  return isOpen ? matches.slice(0, 1) : matches;
}

function markMatches(tokens: Token[]): Match[] {
  const mark = (words: Token[], name: string): Match => ({ tokens: words, filter: { kind: 'task-mark', mark: name } });
  const ranks = tokens.filter((token) => /^[abc]$/.test(token.word) && isLabelled([token], tokens, 'priority'));
  return [
    ...runsOf(tokens, (token) => has(token, 'inProgress')).map((run) => mark(run, 'in progress')),
    ...runsOf(tokens, (token) => has(token, 'waiting') && !token.text.startsWith('#')).map((run) =>
      mark(run, 'waiting'),
    ),
    // With no rank named, a priority is the highest.
    ...(ranks.length > 0
      ? []
      : runsOf(tokens, (token) => has(token, 'priority')).map((run) => mark(run, 'priority a'))),
    ...ranks.map((rank) => mark([rank], `priority ${rank.word}`)),
    ...tokens.filter(({ text }) => KEYWORD.test(text) && text !== 'TODO').map((token) => mark([token], token.text)),
  ];
}

/** When tasks are due, were done, or were written down. */
function dayMatches(tokens: Piece[], setting: Setting): Match[] {
  const dueIn = (days?: DayRange): Filter => ({ kind: 'task-day', days });
  const overdue = runsOf(tokens, (token) => has(token, 'overdue'));
  const yesterday = addDays(dayOf(setting.now), -1);
  if (overdue[0])
    return [
      { tokens: overdue[0], filter: { kind: 'task-day', days: { from: EARLIEST, to: yesterday }, isOverdue: true } },
    ];

  const due = tokens.filter((token) => has(token, 'due'));
  const dated = tokens.find(({ time }) => time);
  if (!dated?.time) return due[0] ? [{ tokens: due.slice(0, 1), filter: dueIn() }] : [];
  const { time } = dated;
  if (due.length > 0 && !anyHas(tokens, 'past')) return [{ tokens: [dated], filter: dueIn(time.coming) }];
  function filterFor(days: DayRange): Filter {
    if (due.length > 0) return dueIn(days);
    if (anyHas(tokens, 'written')) return { kind: 'days', days };
    return { kind: 'task-day', days, orWritten: true };
  }
  const isAhead =
    !anyHas(tokens, 'past', 'done', 'written') && setting.index.filters.count(allOf(OPEN, dueIn(time.coming)), 1) > 0;
  const days = isAhead ? time.coming : (daysWithNotes(time, setting, filterFor) ?? time.ranges[0] ?? time.coming);
  return [{ tokens: [dated], filter: filterFor(days) }];
}

/** "In my work folder", "in the kitchen note". */
function placeMatches({ text, tokens, lexicon }: Wording, { index }: Setting): Match[] {
  const isOwn = (stretch: Token[]): boolean =>
    stretch.some((token) => isContent(token, lexicon) && token.roles.length === 0);
  const followsInside = (stretch: Token[]): boolean =>
    anyHas(tokens.filter(({ start }) => start < (stretch[0]?.start ?? 0)).slice(-2), 'inside');
  const isFile = (stretch: Token[]): boolean =>
    isOwn(stretch) &&
    followsInside(stretch) &&
    (isLabelled(stretch, tokens, 'note') || /\.\w+$/.test(textOf(text, stretch)));
  const note = noteNamedIn(text, tokens, index, isFile);
  if (note) return [{ tokens: note.tokens, filter: { kind: 'path', path: note.path } }];
  const isFolder = (stretch: Token[]): boolean =>
    isOwn(stretch) && (followsInside(stretch) || isLabelled(stretch, tokens, 'folder'));
  return namesIn(tokens, folderVocabulary(index), isFolder).map((name) => ({
    tokens: name.tokens,
    filter: anyMeaning(name),
  }));
}

const aboutWord = ({ word, text }: Token): Filter => ({ kind: 'task-about', word: text.startsWith('#') ? text : word });

function isNamedSubject(first: Token, tokens: Token[]): boolean {
  const before = tokens.slice(0, tokens.indexOf(first));
  return anyHas(before, 'task') && anyHas(before.slice(-2), 'about');
}

/** The words that some task has together. "Dad's bathroom" still finds the bathroom's tasks where he is "Papa". */
function subjectMatches(tokens: Token[], subject: Token[], { index, scope }: Setting): Match[] {
  const hasTasks = (words: Token[]): boolean => index.filters.tasks(allOf(scope, ...words.map(aboutWord))).length > 0;
  return runsOf(tokens, (token) => subject.includes(token)).flatMap((run) => {
    const kept: Token[] = [];
    // The last word is the thing itself, and those before it only say more of it.
    for (const token of run.toReversed()) if (hasTasks([token, ...kept])) kept.unshift(token);
    return kept.length > 0 ? { tokens: kept, filter: allOf(...kept.map(aboutWord)) } : [];
  });
}

/** What the tasks are to be about. Even asking words are that where they name a note, as "year end" may. */
function subjectOf(rest: Token[], { tokens, lexicon }: Wording, { index }: Setting): Token[] {
  const isPlain = (token: Token): boolean => isContent(token, lexicon) && !has(token, ...TASK_ROLES);
  const isName = (run: Token[]): boolean => {
    const followsPreposition = anyHas(
      tokens.filter(({ start }) => start < (run[0]?.start ?? 0)).slice(-2),
      'preposition',
    );
    return (
      (run.length > 1 || followsPreposition) && notesNamedWith(run.map(({ word }) => word).join(' '), index).length > 0
    );
  };
  const names = runsOf(tokens, (token) => rest.includes(token) && isPlain(token))
    .filter(isName)
    .flat();
  const isOwn = (token: Token): boolean =>
    isPlain(token) && !isAskingWord(token, lexicon, 'tasks', 'narrows', 'swaps', 'corrects');
  // "Errands" is any tasks, unless the folder tags some of them so.
  const isTag = ({ word, text }: Token): boolean =>
    text.startsWith('#') || (means(word, 'errand') && index.facts.keys('tag').some((tag) => means(tag, 'errand')));
  return rest.filter((token) => isTag(token) || isOwn(token) || names.includes(token));
}

/** "What is left to do for the kitchen?", "tasks due this week". */
export function readTasks(whole: Wording, setting: Setting): TaskReading {
  const asking = whole.tokens.find((token) => has(token, 'task', 'open', 'done', 'due', 'overdue'))?.clause ?? 0;
  const tokens = withoutPreamble(whole.tokens, asking);
  const wording = { ...whole, tokens };
  const stated = [
    ...stateMatches(tokens),
    ...markMatches(tokens),
    ...dayMatches(tokens, setting),
    ...placeMatches(wording, setting),
  ];
  const subject = subjectOf(unmatched(tokens, stated), wording, setting);
  const about = subjectMatches(tokens, subject, setting);
  // "Tasks about the garden" plainly names a subject, so if no task has it, the answer is that there are none.
  if (about.length === 0 && subject[0] && isNamedSubject(subject[0], tokens))
    about.push({ tokens: subject, filter: allOf(...subject.map(aboutWord)) });
  const unknown = unmatched(subject, about);
  return {
    filter: combine(tokens, [...stated, ...about]),
    unmatched: unknown.map(({ text }) => text),
    matched: subject.length - unknown.length,
  };
}
