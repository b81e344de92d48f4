import type { StoredFact } from '../store/fact-store';
import { isSmallWord } from '../text/language';
import { termOf, terms, words } from '../text/terms';
import { findDate } from '../text/written-date';
import { isFiller, isLight } from './wording';

/** A part of a question that some notes meet by a property or tag. */
export interface Condition {
  label: string;
  facts: StoredFact[];
  isNegated: boolean;
  /** Set where only a property's name was given. */
  isBare?: boolean;
}

type Match = Omit<Condition, 'isNegated'> & { length: number };

const MAX_VALUE_WORDS = 8;
const PERSON = /(?:author|director|artist|writer|creator|maker|host|guest|cast|people|person|attendee|owner|by)s?$/;
/** A key's terms without a closing small word: `recommended_by` is asked for as "recommend". */
const keyTerms = (key: string): string[] => terms(key.replace(/[ _-](?:by|on|at|in|to)$/, ''));
const NEGATIONS = new Set(['not', 't', 'no', 'never', 'without', 'missing', 'lacking', 'except']);
const COMPARISONS: [RegExp, string, (value: number, bound: number) => boolean][] = [
  [/^(?:at least (\S+)|(\S+) (?:or|and) (?:more|higher|better|above|up|later))/, '≥', (value, bound) => value >= bound],
  [
    /^(?:at most (\S+)|(\S+) (?:or|and) (?:less|lower|worse|below|under|earlier))/,
    '≤',
    (value, bound) => value <= bound,
  ],
  [/^(?:above|over|after|(?:more|higher|greater|better) than) (\S+)/, '>', (value, bound) => value > bound],
  [/^(?:below|under|before|(?:less|lower|fewer|worse) than) (\S+)/, '<', (value, bound) => value < bound],
  [/^(\d\S*)/, '=', (value, bound) => value === bound],
];
// Having a note on a film or a place is taken to mean having seen it, unless the note is marked as still to come.
const EXPERIENCED = new Set(
  terms(
    'watch see seen saw read visit play listen hear heard try cook make made take taken took go gone went attend meet met own keep log save record track finish',
  ),
);
const STILL_TO_COME =
  /^(?:(?:want[ -])?to[ -]\w+|un(?:read|watched|seen|played|visited)|(?:wish|watch|reading)[ -]?list|backlog|planned|someday|reading|watching|playing|in[ -]progress)$/;

const textOf = ({ kind, key, value }: StoredFact): string => (kind === 'tag' ? key : value);

export function labelOf(facts: StoredFact[]): string {
  return [
    ...new Set(
      facts.map((fact) =>
        fact.kind === 'tag' || /^tags?$/.test(fact.key) ? `#${textOf(fact)}` : `${fact.key}: ${fact.value}`,
      ),
    ),
  ].join(' or ');
}

/** The longest run at the start of the words that is a value or tag. */
function valueAt(rest: string[], byValue: Map<string, StoredFact[]>, key?: string): Match | undefined {
  for (let length = Math.min(MAX_VALUE_WORDS, rest.length); length > 0; length--) {
    const run = rest.slice(0, length);
    const alike = byValue.get(terms(run.join(' ')).join(' ')) ?? [];
    // "Read" and "reading" share a stem, and are opposite states.
    const isOngoing = run.join(' ').endsWith('ing');
    const facts = alike.filter(
      (fact) => (key ?? fact.key) === fact.key && (textOf(fact).endsWith('ing') === isOngoing || fact.kind === 'tag'),
    );
    const isMeant = !run.every(key ? (word): boolean => isSmallWord(word) : isFiller);
    if (facts.length > 0 && isMeant) return { length, facts, label: labelOf(facts) };
  }
  return undefined;
}

/** A figure, a score such as 4/5, or a date's year. */
function numberOf(value: string): number {
  return Number.parseFloat(/^-?[\d.]+(?:\/\d+)?$/.test(value) ? value : (findDate(value)?.range.from ?? ''));
}

/** Facts by the terms of their value. A person also goes by first or last name, unless that is a value itself. */
function byTerms(facts: StoredFact[]): Map<string, StoredFact[]> {
  const parts = facts
    .filter(({ key }) => PERSON.test(key))
    .flatMap((fact) =>
      terms(fact.value).map((first, i, all) => ({ fact, part: i > 0 ? all.slice(i).join(' ') : first })),
    );
  return new Map([
    ...[...Map.groupBy(parts, ({ part }) => part)].map(([part, all]) => [part, all.map(({ fact }) => fact)] as const),
    ...Map.groupBy(facts, (fact) => terms(textOf(fact)).join(' ')),
  ]);
}

/** The property whose name opens the words: "directed" names the director, too. */
function keyAt(rest: string[], all: StoredFact[]): string | undefined {
  const keys = [...new Set(all.flatMap(({ kind, key }) => (kind === 'property' ? key : [])))];
  return keys.find(
    (it) =>
      !rest.slice(0, keyTerms(it).length).every(isFiller) &&
      keyTerms(it).every((term, i) => ['', 'er', 'or'].some((end) => term === termOf(rest[i] ?? '') + end)),
  );
}

/** A value at the start of the words, kept to the property that is named after it, if one is: "Tati as the director". */
function valueFirstAt(rest: string[], byValue: Map<string, StoredFact[]>): Match | undefined {
  const value = valueAt(rest, byValue);
  if (!value) return undefined;
  const at = rest.findIndex((word, i) => i >= value.length && !/^(?:as|for|the|their|its|an?)$/.test(word));
  const key = at < 0 ? undefined : keyAt(rest.slice(at), value.facts);
  if (key === undefined || valueAt(rest.slice(at + keyTerms(key).length), byValue, key)) return value;
  const facts = value.facts.filter((fact) => fact.key === key);
  return { facts, label: labelOf(facts), length: at + keyTerms(key).length };
}

/** A property's name at the start of the words, with the value or bound that follows it, if any. */
function propertyAt(rest: string[], all: StoredFact[], byValue: Map<string, StoredFact[]>): Match | undefined {
  const key = keyAt(rest, all);
  if (key === undefined) return undefined;
  const own = all.filter((fact) => fact.key === key);
  for (let at = keyTerms(key).length; at < rest.length; at++) {
    for (const [pattern, sign, holds] of COMPARISONS) {
      const found = pattern.exec(rest.slice(at).join(' '));
      const bound = Number(found?.[1] ?? found?.[2]);
      if (!found || Number.isNaN(bound)) continue;
      const facts = own.filter(({ value }) => holds(numberOf(value), bound));
      return { length: at + found[0].split(' ').length, facts, label: `${key} ${sign} ${bound}` };
    }
    const value = valueAt(rest.slice(at), byValue, key);
    if (value) return { ...value, length: at + value.length };
    if (!isLight(rest[at] ?? '')) break;
  }
  return {
    length: keyTerms(key).length,
    facts: own.filter(({ value }) => !/^(?:false|no)$/.test(value)),
    label: key,
    isBare: true,
  };
}

/** The words of a text, with a decimal number or a version as one. */
export function wordsOf(text: string): string[] {
  return text.split(/(\d+(?:\.\d+)+)/).flatMap((part, i) => (i % 2 ? part : words(part)));
}

/** Reads the words as conditions on these facts. Gives nothing if any word is left over. Only things of one kind can be seen or read. */
export function conditionsIn(all: string[], facts: StoredFact[], isOneKind: boolean): Condition[] | undefined {
  // A nested tag also counts as each tag above it.
  const widened = facts.flatMap((fact) =>
    fact.kind === 'tag'
      ? fact.key.split('/').map((_, i, steps) => ({ ...fact, key: steps.slice(0, i + 1).join('/') }))
      : fact,
  );
  const byValue = byTerms(widened);
  const conditions: Condition[] = [];
  let isNegated = false;
  for (let rest = all; rest.length > 0;) {
    const [word = '', next = ''] = rest;
    const [value, property] = [valueFirstAt(rest, byValue), propertyAt(rest, facts, byValue)];
    const match = (property?.length ?? 0) > (value?.length ?? 0) ? property : value;
    const previous = conditions.at(-1);
    if (match && previous && all[all.length - rest.length - 1] === 'or') {
      Object.assign(previous, {
        label: `${previous.label} or ${match.label}`,
        facts: [...previous.facts, ...match.facts],
      });
    } else if (match) conditions.push({ ...match, isNegated });
    else if (
      word === 'or' &&
      previous &&
      (valueAt(rest.slice(1), byValue) ?? propertyAt(rest.slice(1), facts, byValue))
    )
      isNegated = false;
    else if (isOneKind && EXPERIENCED.has(termOf(word))) {
      // "Yet to see" and "want to see" mean not seen.
      isNegated ||= all[all.length - rest.length - 1] === 'to';
      const waiting = facts.filter((fact) => STILL_TO_COME.test(textOf(fact)));
      if (waiting.length === 0 && isNegated) return undefined;
      if (waiting.length > 0) conditions.push({ label: labelOf(waiting), facts: waiting, isNegated: !isNegated });
    } else if (NEGATIONS.has(word)) isNegated = true;
    // "Directed by" needs no property of that name: the value after it says enough.
    else if (!isLight(word) && !(next === 'by' && /(?:ed|en)$/.test(word))) return undefined;
    if (match || EXPERIENCED.has(termOf(word))) isNegated = false;
    rest = rest.slice(match?.length ?? 1);
  }
  return isNegated ? undefined : conditions;
}
