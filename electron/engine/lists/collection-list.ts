import type { DayRange } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import type { Query } from '../question/understand';
import type { StoredFact } from '../store/fact-store';
import type { NoteIndex } from '../store/note-index';
import { terms } from '../text/terms';
import { findDate } from '../text/written-date';
import { conditionsIn, labelOf, wordsOf } from './conditions';
import { firstOfEachNote, type Item, type Listing, type ListReader } from './listing';
import { ASKS_FOR_ALL, ASKS_OTHERWISE, isFiller, isLight, takeDays } from './wording';

interface Collection {
  /** Where its name stands among the question's words. */
  at: number;
  length: number;
  label: string;
  members: Item[];
}

const KIND_KEYS = ['categories', 'category', 'type', 'types', 'kind', 'class', 'collection'];
const OWN_DOING = /\b(?:I|we)\b/i;
const ALL_NOTES = /^(?:notes?|pages?|files?|entries|documents|everything|anything)$/;
const TAGS_ONLY = /(?:^|\s)#\S|\btag(?:ged)?\b/i;
// A tag, or an order to list, asks for notes without saying so.
const NEEDS_NO_NOUN = /(?:^|\s)#\S|\btag(?:ged)? \S|\S tag\b|^list (?:all )?my \S+$/i;
const PLURAL = /[^s]s$|^(?:people|children|men|women)$/;
const MAX_NAME_WORDS = 3;
// A smaller folder is more likely to hold the list than to be it.
const MIN_FOLDER_NOTES = 3;
// These tell when a note or its subject was made, not when its writer saw or did the thing.
const MADE_ON = /creat|publish|modif|updat|releas|clipped|birth|^year$/;

// A vault uses one word of each group, and its owner may ask with another.
const SYNONYMS = ['movie film', 'people person contact', 'show series', 'article clipping', 'journal diary daily'].map(
  terms,
);
const NUMBERS = 'one two three four five six seven eight nine ten'.split(' ');
const SPELLED_SCORE = new RegExp(String.raw`\b(?:${NUMBERS.join('|')})(?=[ -]stars?\b)`, 'i');
// Other ways to name a collection or a property.
const REWORDINGS: [RegExp, string][] = [
  [/^who do (?:I|we) know\b/i, 'people'],
  [
    /^what (?:do (?:I|we) have|have (?:I|we) got)(?= by )|^what has\b|^what(?:['’]s| is) on my(?= \S+ (?:list|pile)$)/i,
    'notes',
  ],
  [/\b(?:gave |given |rated )?((?:\w+ than |over |under |at least )?[\d.]+)[ -]stars?\b/i, 'rating $1'],
  [/\b(?:gave|given|scored) (?:an? )?(?=(?:[a-z]+ ){0,2}\d)/i, 'rating '],
  [/\b(finish(?:ed)?|done|stopped|abandoned) (?:read|watch|play|listen)ing\b/i, '$1'],
  [/\bun(rated|reviewed|published)\b/i, 'not $1'],
];

const openingOf = ({ noteId, path }: StoredFact): Item => ({ noteId, path, start: 0, end: 0 });

/** The first plural among the words that names a category, a tag or a folder. */
function collectionIn(all: string[], { facts }: NoteIndex): Collection | undefined {
  let notes: Item[] | undefined;
  const everyNote = (): Item[] => (notes ??= firstOfEachNote(facts.all('name').map(openingOf)));
  const kinds = Map.groupBy(facts.withKeys('property', KIND_KEYS), ({ value }) => terms(value).join(' '));
  const tags = facts.keys('tag');
  function named(name: string): Pick<Collection, 'label' | 'members'> | undefined {
    const is = (text: string): boolean => terms(text).join(' ') === name;
    const stated = [
      ...(kinds.get(name) ?? []),
      ...tags.filter((tag) => is(tag) || is(tag.replace(/.*\//, ''))).flatMap((tag) => facts.tagged(tag)),
    ];
    if (stated.length > 0) return { label: `with ${labelOf(stated)}`, members: firstOfEachNote(stated) };
    const folders = Map.groupBy(everyNote(), ({ path }) => path.slice(0, path.lastIndexOf('/') + 1));
    const matching = [...folders].filter(([folder]) => folder.split('/').some(is));
    const members = matching.flatMap(([, inside]) => inside);
    const label = `in the folder ${matching[0]?.[0].split('/').find(is)}`;
    return members.length >= MIN_FOLDER_NOTES ? { label, members } : undefined;
  }

  for (const at of all.keys()) {
    for (let length = Math.min(MAX_NAME_WORDS, all.length - at); length > 0; length--) {
      const last = all[at + length - 1] ?? '';
      const isSeveral = (PLURAL.test(last) && last.length > 3) || /^(?:every|each)$/.test(all[at - 1] ?? '');
      if (length === 1 && ALL_NOTES.test(last) && (isSeveral || last.endsWith('thing')))
        return { at, length, label: '', members: everyNote() };
      // In "daily notes" and "meeting notes", the word before names them.
      const isQualifier = /^(?:notes|entries|pages)$/.test(all[at + length] ?? '') && !isFiller(last);
      if (!isSeveral && !isQualifier) continue;
      const name = terms(all.slice(at, at + length).join(' ')).join(' ');
      const found =
        named(name) ??
        SYNONYMS.find((group) => group.includes(name))
          ?.map(named)
          .find(Boolean);
      if (found) return { at, length: length + Number(isQualifier), ...found };
    }
  }
  return undefined;
}

function isWithin(range: DayRange, { noteId }: Item, stated: StoredFact[], { passages }: NoteIndex): boolean {
  const days = stated.flatMap(({ value }) => findDate(value)?.range ?? []);
  return (days.length > 0 ? days : [passages.at(noteId, 0)?.date]).some(
    (it) => it && it.from >= range.from && it.to <= range.to,
  );
}

/** The notes that the words describe: a collection, with conditions on its properties, tags and dates. */
function notesFor(text: string, index: NoteIndex, range?: DayRange): Listing | undefined {
  // "More than 300 pages" is "pages more than 300".
  const inDigits = text.replace(SPELLED_SCORE, (word) => String(NUMBERS.indexOf(word.toLowerCase()) + 1));
  const reworded = REWORDINGS.reduce((result, [pattern, words]) => result.replace(pattern, words), inDigits);
  const all = wordsOf(
    reworded.replace(/\b((?:\w+ than|over|under|at least|at most) [\d.]+) (?!or |and |stars)(\w+)/i, '$2 $1'),
  );
  const collection = collectionIn(all, index);
  // "Notes about Kyoto" are not only those with that value.
  if (!collection || (collection.label === '' && /\b(?:about|on|say|says)\b/i.test(reworded))) return undefined;
  const { at, length } = collection;
  const rest = all.toSpliced(
    at,
    length + Number(KIND_KEYS.includes(all[at + length] ?? '') && collection.label !== ''),
  );
  const ids = range || !rest.every(isFiller) ? collection.members.map(({ noteId }) => noteId) : [];
  const stated = [
    ...(TAGS_ONLY.test(text) && collection.label === '' ? [] : index.facts.ofNotes('property', ids)),
    ...index.facts.ofNotes('tag', ids),
  ];
  const conditions = conditionsIn(rest, stated, collection.label !== '');
  if (!conditions) return undefined;

  // In "due before March", the days are those of the property that is named.
  const dated = conditions.find(({ isBare, facts }) => isBare && facts.some(({ value }) => findDate(value)));
  // "Films from 1982" goes by their year, and "films I saw in 2024" by any other date.
  const years = OWN_DOING.test(text) ? [] : stated.filter(({ key }) => /^(?:year|released?|published)$/.test(key));
  const days = dated?.facts ?? (years.length > 0 ? years : stated.filter(({ key }) => !MADE_ON.test(key)));
  const byNote = Map.groupBy(days, ({ noteId }) => noteId);
  let items = collection.members.filter((it) => !range || isWithin(range, it, byNote.get(it.noteId) ?? [], index));
  for (const { facts, isNegated } of conditions) {
    const meeting = new Map(facts.map((fact) => [fact.noteId, fact]));
    // The chip opens the property that was asked about.
    items = items.flatMap((it) => (meeting.has(it.noteId) === isNegated ? [] : (meeting.get(it.noteId) ?? it)));
  }
  const labels = conditions.map(({ label, isNegated }) => `${isNegated ? 'without' : 'with'} ${label}`);
  const condition = [collection.label, ...labels, range && `dated ${describeDays(range)}`].filter(Boolean).join(', ');
  // "Is everything ok?" does not ask for the whole vault.
  return condition !== '' || ASKS_FOR_ALL.test(text) ? { shown: 'name', noun: 'note', condition, items } : undefined;
}

/** "Which movies have I watched?", "books rated above 7", "notes tagged #work", "how many notes do I have?". */
export const listCollection: ListReader = (text, query, index) => {
  // "What is Postgres?" and "what are generics?" ask for a meaning, and one word alone is a search.
  const asksMeaning =
    /^wh(?:at|o)(?:(?:['’]s| is)(?! on my)| was| does| (?:are|were)(?! (?:all|my|our)\b)(?!.*\b(?:I|we)\b))\b/i.test(
      text,
    );
  const namesTag = TAGS_ONLY.test(text);
  const asked = namesTag ? text.replace(/^where (?:have|did|do) I\b/i, '') : text;
  if (ASKS_OTHERWISE.test(asked) || (!namesTag && (asksMeaning || !text.includes(' ')))) return undefined;
  const read = (words: string, range?: DayRange): Listing | undefined =>
    notesFor(words, index, range) ?? (NEEDS_NO_NOUN.test(words) ? notesFor(`notes ${words}`, index, range) : undefined);
  // "From 1982" may be a property's value, and is a date only if it is not.
  const { rest, range } = takeDays(asked, query);
  return (range && OWN_DOING.test(text) && !namesTag ? undefined : read(asked)) ?? (range && read(rest, range));
};

/** Keeps a list to the notes that the words before its verb describe: "which projects" link to it. */
export function keptTo(subject: string, listing: Listing, query: Query, index: NoteIndex): Listing | undefined {
  if (ASKS_OTHERWISE.test(subject)) return undefined;
  if (wordsOf(subject).every((word) => isLight(word) || ALL_NOTES.test(word))) return listing;
  const notes = listCollection(`all ${subject}`, query, index);
  const ids = new Set(notes?.items.map(({ noteId }) => noteId));
  return (
    notes && {
      ...listing,
      condition: `${notes.condition}, ${listing.condition}`,
      items: listing.items.filter(({ noteId }) => ids.has(noteId)),
    }
  );
}
