import { anyOf, type Filter } from '../../../../shared/filter';
import { numberOf } from '../../store/filter-store';
import type { NoteIndex } from '../../store/note-index';
import { findDate } from '../../text/written-date';
import { wordsIn } from '../tokens';
import { addTags, createVocabulary, means, type Vocabulary } from './vocabulary';

/** The tags and properties that the notes of one collection have. */
export interface Labels {
  values: Vocabulary<Filter>;
  /** A person or a place also goes by a part of the name. */
  partsOfValues: Vocabulary<Filter>;
  keys: Vocabulary<string>;
  numberKeys: string[];
  dateKeys: string[];
  /** The notes that are marked with a word for one of these concepts, if any are. */
  marked(...concepts: string[]): Filter | undefined;
}

const MAX_NAME_WORDS = 4;
// A state is a word or three.
const MAX_STATE_CHARS = 20;
// Tags are known as such, and the others hold no conditions.
const SKIPPED_KEYS = /^(?:(?:file)?tags?|alias(?:es)?|title)$/;

export function labelsOf(collection: Filter, { filters }: NoteIndex): Labels {
  const tags = filters.labels('tag', collection).map(({ key }) => key);
  const properties = filters.labels('property', collection).filter(({ key }) => !SKIPPED_KEYS.test(key));
  const values = addTags(createVocabulary(), tags);
  const partsOfValues = createVocabulary<Filter>();
  const keys = createVocabulary<string>();
  const numberKeys = new Set<string>();
  const dateKeys = new Set<string>();
  const states = tags.map((tag): [string, Filter] => [tag.replace(/.*\//, ''), { kind: 'tag', tag }]);

  for (const { key, value } of properties) {
    const filter: Filter = { kind: 'property', key, value };
    if (findDate(value)) dateKeys.add(key);
    else if (numberOf(value) !== null) numberKeys.add(key);
    // "Vegan: true" is asked for as "vegan".
    else if (means(value, 'yes')) values.add(key, filter);
    else {
      values.add(value, filter);
      if (value.length <= MAX_STATE_CHARS) states.push([value, filter]);
      const words = wordsIn(value);
      if (words.length < 2 || words.length > MAX_NAME_WORDS) continue;
      const endings = words.slice(1).map((_, i) => words.slice(i + 1).join(' '));
      for (const part of [words[0] ?? '', ...endings]) partsOfValues.add(part, filter);
    }
  }
  for (const key of new Set(properties.map((property) => property.key))) {
    // `recommended_by` and `date read` are asked for by one of their words.
    for (const name of new Set([key, ...wordsIn(key)])) keys.add(name, key);
  }
  return {
    values,
    partsOfValues,
    keys,
    numberKeys: [...numberKeys],
    dateKeys: [...dateKeys],
    marked(...concepts) {
      const found = states.filter(([name]) => concepts.some((concept) => means(name, concept)));
      return found.length > 0 ? anyOf(...found.map(([, filter]) => filter)) : undefined;
    },
  };
}
