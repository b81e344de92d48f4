import type { Span } from '../../../../shared/answer';
import { conditionsIn, partsOf, type Condition, type Filter } from '../../../../shared/filter';
import { keyOf } from '../../notes/facts/fact';
import type { StoredFact } from '../../store/fact-store';
import { backlinks } from '../../store/link-targets';
import type { NoteIndex } from '../../store/note-index';
import { mentions } from '../../text/mentions';
import { slice } from '../../text/spans';
import { statementsOf } from '../../text/statements';
import type { Item, Listing } from '../evidence';

type Place = Span & { noteId: number };

function mentionsOf(index: NoteIndex, condition: Extract<Condition, { kind: 'words' }>): Place[] {
  const passages = index.passages.byIds(index.filters.passages(condition, index.passages.count()));
  return passages
    .sort((a, b) => a.start - b.start)
    .map(({ noteId, text, start, end }) => {
      const sentence = statementsOf(text).find((span) => mentions(slice(text, span), condition.words));
      return sentence ? { noteId, start: start + sentence.start, end: start + sentence.end } : { noteId, start, end };
    });
}

/** Where in the notes a condition is met. */
function placesMeeting(index: NoteIndex, condition: Condition, noteIds: number[]): Place[] {
  const stated = (kind: StoredFact['kind']): StoredFact[] => index.facts.ofNotes(kind, noteIds);
  switch (condition.kind) {
    case 'words':
      return mentionsOf(index, condition);
    case 'link':
      return backlinks(index, condition.to);
    case 'tag':
      return stated('tag').filter(({ key }) => `${key}/`.startsWith(`${keyOf(condition.tag)}/`));
    case 'property':
      return stated('property').filter(
        ({ key, value }) => key === keyOf(condition.key) && value === keyOf(condition.value ?? value),
      );
    default:
      return [];
  }
}

/** Each note's chip opens the last thing that was asked of it: the rating, the link, or the sentence with the word. */
export function listNotes(index: NoteIndex, filter: Filter): Omit<Listing, 'kind'> {
  const notes = index.filters.notes(filter);
  const noteIds = notes.map(({ noteId }) => noteId);
  const conditions = partsOf(filter).flatMap((part) => (part.kind === 'not' ? [] : conditionsIn(part)));
  const references = conditions.filter(({ kind }) => kind === 'words' || kind === 'link');
  const telling = references.length > 0 ? references : conditions.toReversed();
  const places = Map.groupBy(
    telling.flatMap((condition) => placesMeeting(index, condition, noteIds)),
    ({ noteId }) => noteId,
  );

  const items = notes.flatMap(({ noteId, path }): Item[] => {
    const [place] = places.get(noteId) ?? [];
    // Templates state no facts, so one is here only by its name or folder.
    if (!place && index.passages.at(noteId, 0)?.standing === 'template') return [];
    return [{ noteId, path, start: place?.start ?? 0, end: place?.end ?? 0 }];
  });
  return { shown: references.length > 0 ? 'mention' : 'name', items, templates: notes.length - items.length };
}
