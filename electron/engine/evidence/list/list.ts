import { counted } from '../../../../shared/describe-work';
import { conditionsIn, type Filter } from '../../../../shared/filter';
import { noteName } from '../../../../shared/note-name';
import type { Plan } from '../../../../shared/plan';
import { MAX_OF_A_KIND } from '../../notes/facts/fact';
import { targetOf } from '../../store/link-targets';
import type { NoteIndex } from '../../store/note-index';
import type { Listing } from '../evidence';
import { listNotes } from './notes';

type Lister = (index: NoteIndex, filter: Filter) => Omit<Listing, 'kind'>;

const idsOf = ({ filters }: NoteIndex, filter: Filter): number[] => filters.notes(filter).map(({ noteId }) => noteId);

const listTasks: Lister = ({ filters }, filter) => {
  const tasks = filters.tasks(filter);
  const isByDay = conditionsIn(filter).some(({ kind }) => kind === 'task-day');
  return { shown: 'line', items: isByDay ? tasks.sort((a, b) => a.value.localeCompare(b.value)) : tasks };
};

const listTags: Lister = (index, filter) => {
  const byTag = Map.groupBy(index.facts.ofNotes('tag', idsOf(index, filter)), ({ key }) => key);
  const items = [...byTag]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .flatMap(([tag, [first, ...others]]) => {
      const notes = new Set([first, ...others].map((use) => use?.noteId)).size;
      return first ? { ...first, label: `#${tag} (${counted(notes, 'note')})` } : [];
    });
  return { shown: 'name', items };
};

const listLinks: Lister = (index, filter) => {
  const links = index.facts.ofNotes('link', idsOf(index, filter)).map((link) => {
    const target = targetOf(index, link.key, link.path);
    return { ...link, label: target ? noteName(target.path) : link.key };
  });
  const byLabel = Map.groupBy(links, ({ label }) => label);
  return { shown: 'name', items: [...byLabel.values()].flatMap(([first]) => first ?? []) };
};

const LISTERS: Record<NonNullable<Plan['listOf']>, Lister> = {
  notes: listNotes,
  tasks: listTasks,
  tags: listTags,
  links: listLinks,
};

const FACT_KINDS = { notes: ['tag', 'link', 'property'], tasks: ['task'], tags: ['tag'], links: ['link'] };

function cutShort({ facts }: NoteIndex, kinds: string[]): string[] {
  const limit = MAX_OF_A_KIND.toLocaleString('en');
  return facts.withKeys('cut-short', kinds).map(({ path, key }) => {
    const plural = key === 'property' ? 'properties' : `${key}s`;
    return `Only the first ${limit} ${plural} of ${noteName(path)} were read, so this may be cut short.`;
  });
}

/** Every note, task, tag or link that passes the plan's filter, never just the best few. */
export function list(index: NoteIndex, { listOf = 'notes', filter }: Plan): Listing {
  return { kind: 'list', ...LISTERS[listOf](index, filter), remarks: cutShort(index, FACT_KINDS[listOf]) };
}
