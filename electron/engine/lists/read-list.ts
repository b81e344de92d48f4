import type { Query } from '../question/understand';
import type { NoteIndex } from '../store/note-index';
import { listCollection } from './collection-list';
import { listLinks } from './link-list';
import { firstOfEachNote, type Listing, type ListReader } from './listing';
import { listMentions } from './mention-list';
import { takePlace } from './place';
import { listTags } from './tag-list';
import { listTasks } from './task-list';

// The readers that go by a verb come before those that go by a noun: "which notes mention tasks?".
const READERS: ListReader[] = [listLinks, listMentions, listTasks, listTags, listCollection];
const MAX_CHARS = 200;

/** A question of nothing but filters lists what passes them. */
function listFiltered({ filters }: Query): Listing | undefined {
  const tasks = filters.find(({ kind }) => kind === 'task')?.facts;
  if (tasks) return { shown: 'line', noun: 'task', condition: '', items: tasks };
  const facts = filters.find((filter) => filter.facts)?.facts;
  return facts && { shown: 'name', noun: 'note', condition: '', items: firstOfEachNote(facts) };
}

/** The whole list that a question asks for, if the index holds it. */
export function readList(query: Query, index: NoteIndex): Listing | undefined {
  if (query.text.length > MAX_CHARS) return undefined;
  const text = query.text
    .replace(/\s+/g, ' ')
    .replace(/^(?:(?:please|(?:can|could|would) you|tell me(?= wh| how)),? )+|,? please\W*$|[?.! ]+$/gi, '')
    .replace(/ (?:in|across) (?:all )?(?:my|the|this) (?:whole |entire )?(?:vault|graph|notes)$/i, '');
  const { rest, place } = takePlace(text, index);
  const listing =
    text === ''
      ? listFiltered(query)
      : READERS.reduce<Listing | undefined>(
          (found, read) => found ?? read(rest.includes(' ') || !place ? rest : `all ${rest}`, query, index),
          undefined,
        );
  if (!listing) return undefined;

  const allowed = query.scope && new Set(query.scope);
  const kept = listing.items
    .filter(({ path }) => place?.holds(path) ?? true)
    .map((item) => ({ item, passage: index.passages.at(item.noteId, item.start) }))
    .filter(({ passage }) => !allowed || (passage && allowed.has(passage.id)));
  // Templates state no facts, so one is here only by its name or folder.
  const items = kept.flatMap(({ item, passage }) => (item.end === 0 && passage?.standing === 'template' ? [] : item));
  const filters = query.filters.map(({ label }) => label).join(' ');
  const condition = [listing.condition, place?.label, filters && `matching ${filters}`].filter(Boolean).join(', ');
  return { ...listing, condition, items, templates: kept.length - items.length };
}
