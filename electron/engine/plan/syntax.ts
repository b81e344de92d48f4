// What is typed as a filter, such as tag:work, always wins over any reading of the words.
import { allOf, taskStates, type Filter } from '../../../shared/filter';
import type { NoteIndex } from '../store/note-index';
import { addDays } from '../text/days';
import { findDate } from '../text/written-date';
import { lexiconOf } from './lexicon';
import { EARLIEST, LATEST } from './time/times';
import { quotationsIn } from './tokens';
import { readWording } from './wording';

const FILTER = /(?<=^|\s)(\p{L}[\p{L}\p{N}_-]*):((?:"[^"]+"|\[\[[^\]]+\]\]|[^\s"])+)/gu;
// Parts joined by punctuation: a version, path, address or code.
const JOINED = /(?<![\p{L}\p{N}])[\p{L}\p{N}]+(?:(?:[-_./@\\]|::?)[\p{L}\p{N}]+)+/gu;
const HYPHENATED_OR_INITIALS = /^\p{L}+(?:-\p{L}+)+$|^\p{L}(?:\.\p{L})+$/u;
// Each is a search of its own.
const MAX_EXACT = 8;

function dateFilter(name: 'after' | 'before', value: string, now: Date): Filter | undefined {
  const spoken = readWording(value, { now }, lexiconOf('en')).tokens.find(({ time }) => time);
  const named = findDate(value)?.range ?? spoken?.time?.ranges[0];
  if (!named) return undefined;
  const days =
    name === 'after' ? { from: addDays(named.to, 1), to: LATEST } : { from: EARLIEST, to: addDays(named.from, -1) };
  return { kind: 'days', days };
}

function filterOf(name: string, value: string, now: Date, { filters }: Pick<NoteIndex, 'filters'>): Filter | undefined {
  switch (name) {
    case 'path':
      return { kind: 'path-part', text: value };
    case 'tag':
      return { kind: 'tag', tag: value.replace(/^#/, '') };
    case 'link':
      return { kind: 'link', to: value };
    case 'property': {
      const [key = '', wanted] = value.split(/=(.*)/s);
      return { kind: 'property', key, value: wanted };
    }
    case 'task': {
      const state = taskStates.find((it) => it === value.toLowerCase());
      return state || value.toLowerCase() === 'any' ? { kind: 'task', state } : undefined;
    }
    case 'after':
    case 'before':
      return dateFilter(name, value, now);
    default: {
      // Most words with a colon are no filter, so this short form counts only if some note matches.
      const property: Filter = { kind: 'property', key: name, value };
      return filters.count(property, 1) > 0 ? property : undefined;
    }
  }
}

/** Takes the filters out of a question. One that makes no sense, such as after:lunch, stays as text. */
export function takeFilters(
  question: string,
  now: Date,
  index: Pick<NoteIndex, 'filters'>,
): { text: string; filter: Filter } {
  const filters: Filter[] = [];
  const text = question.replace(FILTER, (whole, name: string, value: string) => {
    const filter = filterOf(name.toLowerCase(), value.replace(/(?<=.)[?,]$|"/g, ''), now, index);
    if (filter) filters.push(filter);
    return filter ? '' : whole;
  });
  return { text: text.trim(), filter: allOf(...filters) };
}

/** What must be found as it is written: quoted phrases, and joined parts other than hyphenated words. */
export function exactPhrasesIn(text: string): string[] {
  const quoted = quotationsIn(text).map(({ phrase }) => phrase);
  const joined = (text.match(JOINED) ?? []).filter((word) => !HYPHENATED_OR_INITIALS.test(word));
  return [...new Set([...quoted, ...joined])].filter((phrase) => /[\p{L}\p{N}]/u.test(phrase)).slice(0, MAX_EXACT);
}
