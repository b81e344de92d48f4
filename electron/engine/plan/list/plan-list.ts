import { allOf, conditionsIn, isEverything, type Filter } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import { barePlan, type Setting } from '../setting';
import { anyHas } from '../tokens';
import type { Wording } from '../wording';
import { readNotes, withNamedTimes, type NoteReading } from './notes';
import { readBacklinks, readLinkSource, readMentions } from './references';
import { readTasks } from './tasks';

export const listKinds = ['tasks', 'notes', 'mentions', 'backlinks', 'links', 'tags'] as const;
export type ListKind = (typeof listKinds)[number];

type Reading = Pick<Plan, 'listOf' | 'filter' | 'unmatched'>;

const listing = (listOf: Plan['listOf'], reading?: NoteReading): Reading | undefined =>
  reading && { listOf, ...reading };
const saysState = (filter: Filter): boolean => conditionsIn(filter).some(({ kind }) => kind === 'task');

function taskList(wording: Wording, setting: Setting): Reading | undefined {
  const { filter, unmatched, matched } = readTasks(wording, setting);
  // "When is the rent due?" has a subject that no task has, and "what are background tasks?" is about something else.
  if (unmatched.length > matched || setting.index.facts.keys('task').length === 0) return undefined;
  const state: Filter[] = saysState(allOf(filter, setting.typed)) ? [] : [{ kind: 'task', state: 'open' }];
  return { listOf: 'tasks', filter: allOf(...state, filter), unmatched };
}

function noteList(wording: Wording, setting: Setting): Reading | undefined {
  const reading = readNotes(wording, setting);
  // With no condition, only a question that speaks of notes asks for them all.
  const isMeant = reading && (!isEverything(reading.filter) || anyHas(wording.tokens, 'note'));
  return isMeant ? listing('notes', reading) : undefined;
}

function linkList(wording: Wording, setting: Setting): Reading | undefined {
  const filter = readLinkSource(wording, setting);
  return filter && { listOf: 'links', filter };
}

const READERS: Record<ListKind, (wording: Wording, setting: Setting) => Reading | undefined> = {
  tasks: taskList,
  notes: noteList,
  mentions: (wording, setting) => listing('notes', readMentions(wording, setting)),
  backlinks: (wording, setting) => listing('notes', readBacklinks(wording, setting)),
  links: linkList,
  tags: (wording, setting) =>
    anyHas(wording.tokens, 'tag') ? listing('tags', readNotes(wording, setting)) : undefined,
};

/** A list, if the question's words can be matched to what the notes have. */
export function planList(kind: ListKind, wording: Wording, setting: Setting): Plan | undefined {
  const reading = READERS[kind]({ ...wording, tokens: withNamedTimes(wording.tokens) }, setting);
  const { language } = wording.lexicon;
  return (
    reading && { ...barePlan('list', language, setting), ...reading, filter: allOf(reading.filter, setting.typed) }
  );
}

/** A question of nothing but filters lists what passes them, unless they only say where or when. */
export function planFilteredList(setting: Setting): Plan | undefined {
  const kinds = conditionsIn(setting.typed).map(({ kind }) => kind);
  if (!kinds.some((kind) => ['task', 'tag', 'property', 'link'].includes(kind))) return undefined;
  return { ...barePlan('list', 'en', setting), listOf: saysState(setting.typed) ? 'tasks' : 'notes' };
}
