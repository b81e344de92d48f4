import type { Query } from '../question/understand';
import type { NoteIndex } from '../store/note-index';
import { words } from '../text/terms';
import { listCollection } from './collection-list';
import { listLinks } from './link-list';
import { firstOfEachNote, type Listing, type ListReader } from './listing';
import { listMentions } from './mention-list';
import { takePlace } from './place';
import { listTags } from './tag-list';
import { listTasks } from './task-list';
import { ASKS_FOR_ALL, ASKS_OTHERWISE, isLight } from './wording';

// The readers that go by a verb come before those that go by a noun: "which notes mention tasks?".
const READERS: ListReader[] = [listLinks, listMentions, listTasks, listTags, listCollection];
const MAX_CHARS = 200;
const COURTESY = /^(?:(?:please|(?:can|could|would) you|tell me(?= wh| how)),? )+|,? please$/gi;
const EVERYWHERE = / (?:in|across) (?:all )?(?:my|the|this) (?:whole |entire )?(?:vault|graph|notes)$/i;

/** A question of nothing but filters lists what passes them. */
function listFiltered({ filters }: Query): Listing | undefined {
  const tasks = filters.find(({ kind }) => kind === 'task')?.facts;
  if (tasks) return { shown: 'line', noun: 'task', condition: '', items: tasks };
  const facts = filters.find((filter) => filter.facts)?.facts;
  return facts && { shown: 'name', noun: 'note', condition: '', items: firstOfEachNote(facts) };
}

function readWords(text: string, query: Query, index: NoteIndex): Listing | undefined {
  return READERS.reduce<Listing | undefined>((found, read) => found ?? read(text, query, index), undefined);
}

function readInPlace(text: string, query: Query, index: NoteIndex): Listing | undefined {
  const { rest, place } = takePlace(text, index);
  if (!place || (ASKS_OTHERWISE.test(rest) && !/^where/i.test(rest))) return undefined;
  // "What is in my inbox folder?" names nothing but the place.
  const isBare = words(rest).every(isLight) && place.isFolder && (ASKS_FOR_ALL.test(rest) || /\bfolder\b/i.test(text));
  const listing = readWords(isBare ? 'list notes' : rest.includes(' ') ? rest : `list ${rest}`, query, index);
  const condition = [listing?.condition, place.label].filter(Boolean).join(', ');
  return listing && { ...listing, condition, items: listing.items.filter(({ path }) => place.holds(path)) };
}

/** The whole list that a question asks for, if the index holds it. */
export function readList(query: Query, index: NoteIndex): Listing | undefined {
  if (query.text.length > MAX_CHARS) return undefined;
  const text = query.text
    .replace(/\s+/g, ' ')
    .replace(/[?.! ]+$/, '')
    .replace(/\b(do|does|did|have|has|is|are)nt\b/gi, '$1n’t')
    .replace(COURTESY, '')
    .replace(EVERYWHERE, '');
  const listing =
    text === '' ? listFiltered(query) : (readInPlace(text, query, index) ?? readWords(text, query, index));
  if (!listing) return undefined;

  const allowed = query.scope && new Set(query.scope);
  const kept = listing.items
    .map((item) => ({ item, passage: index.passages.at(item.noteId, item.start) }))
    .filter(({ passage }) => !allowed || (passage && allowed.has(passage.id)));
  // Templates state no facts, so one is here only by its name or folder.
  const items = kept.flatMap(({ item, passage }) => (item.end === 0 && passage?.standing === 'template' ? [] : item));
  const filters = query.filters.map(({ label }) => label).join(' ');
  const condition = [listing.condition, filters && `matching ${filters}`].filter(Boolean).join(', ');
  return { ...listing, condition, items, templates: kept.length - items.length };
}
