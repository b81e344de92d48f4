// Finds the lines of a brief that a later line has overtaken.
import { dot } from '../../base/dot';
import { changeChance } from '../../plan/intent/classify';
import type { Searcher } from '../../search/searcher';
import { dayOf } from '../../text/days';
import { unitOf } from '../../text/figure-words';
import { contentTerms } from '../../text/language';
import { termOf, terms, words } from '../../text/terms';
import { ALIKE } from '../look-up/weigh/update-features';
import { valuesIn } from '../look-up/weigh/values';
import { dayOfLine, newestFirst, type Line } from './line';

export interface Update {
  later: Line;
  earlier: Line;
}

// To strike a true line through does more harm than to leave an old one, so a change must be plain.
const PLAIN_CHANGE = 0.7;
// Three digits or more, and no year.
const CODE = /^(?!(?:19|20)\d\d$)\d{3,}$/;
// Each line that is compared must be embedded, which takes a few milliseconds.
const MAX_COMPARED = { changes: 6, earlier: 12 };

const numbersIn = (text: string): string[] => text.match(/\d(?:[\d.,:]*\d)?/g) ?? [];

/** The units of its amounts. A number without one, such as a door's code, is known by how many digits it has. */
function kindsOfAmountIn({ text }: Line): string[] {
  const units = valuesIn(text).measures.filter((measure) => unitOf(measure) !== undefined);
  const codes = numbersIn(text).filter((number) => CODE.test(number));
  return [...units, ...codes.map(({ length }) => `${length} digits`)];
}

/** Whether both state an amount of one kind, and not the same one. */
function haveOtherAmounts(earlier: Line, later: Line): boolean {
  // In "from 900 to 950", the new value comes last.
  if (numbersIn(earlier.text).includes(numbersIn(later.text).at(-1) ?? '')) return false;
  return kindsOfAmountIn(earlier).some((kind) => kindsOfAmountIn(later).includes(kind));
}

/** Whether the later line has most of the earlier one's words with another name, as after "Dentist: Dr Lee". */
function haveOtherNames(earlier: Line, later: Line, subjectTerms: string[]): boolean {
  const namesIn = ({ text }: Line): string[] => valuesIn(text).names.filter((name) => !subjectTerms.includes(name));
  const newest = namesIn(later).at(-1);
  if (newest === undefined || namesIn(earlier).length === 0 || terms(earlier.text).includes(newest)) return false;
  const plainWords = contentTerms(earlier.text.replace(/(?<=\s)\p{Lu}\S*/gu, ''));
  const held = terms(later.text);
  return plainWords.filter((term) => held.includes(term)).length > plainWords.length / 2;
}

/** The dated lines that tell of a change, newest first. */
export function changesAmong(lines: Line[], today: string): Line[] {
  const hasHappened = (line: Line): boolean => dayOfLine(line) !== '' && dayOfLine(line) <= today;
  return lines
    .filter((line) => hasHappened(line) && valuesIn(line.text).isFact && changeChance(line.text) >= PLAIN_CHANGE)
    .sort(newestFirst);
}

/** Where two changes replace the same value, the newer also replaces the older. */
function chained(updates: Update[]): Update[] {
  const overtaken = updates.flatMap(({ later, earlier }) =>
    updates
      .filter((other) => other.earlier === earlier && dayOfLine(other.later) < dayOfLine(later))
      .map((other) => ({ later, earlier: other.later })),
  );
  return [...overtaken, ...updates];
}

/** Each change outdates the earlier change or stated fact that is most like it, if any is. What merely happened stays true. */
export async function updatesAmong(
  { index, embedder }: Searcher,
  { stated, changes: all }: { stated: Line[]; changes: Line[] },
  subjectTerms: string[],
): Promise<Update[]> {
  // An undated note that was edited since may well have the new value.
  function isBefore({ passage }: Line, day: string): boolean {
    if (passage.date) return passage.date.to < day;
    return index.filters.isCopyTime(passage.modifiedAt) || dayOf(new Date(passage.modifiedAt)) < day;
  }
  const changes = all.slice(0, MAX_COMPARED.changes);
  const before = (later: Line): Line[] => [...all, ...stated].filter((line) => isBefore(line, dayOfLine(later)));
  const renamed = changes.flatMap((later) =>
    before(later)
      .filter((line) => haveOtherNames(line, later, subjectTerms))
      .slice(0, 1)
      .map((earlier) => ({ later, earlier })),
  );
  const pairs = changes.map((later) => ({
    later,
    rivals: before(later)
      .filter((line) => haveOtherAmounts(line, later))
      .slice(0, MAX_COMPARED.earlier),
  }));
  const compared = [...new Set(pairs.flatMap(({ later, rivals }) => (rivals.length > 0 ? [later, ...rivals] : [])))];
  if (compared.length === 0) return chained(renamed);

  // Most of the lines name the subject, which alone would make them alike.
  const beyondSubject = ({ text }: Line): string =>
    words(text)
      .filter((word) => !subjectTerms.includes(termOf(word)))
      .join(' ');
  const vectors = (await embedder()?.embed('passage', compared.map(beyondSubject))) ?? [];
  function likeness(a: Line, b: Line): number {
    const [first, second] = [vectors[compared.indexOf(a)], vectors[compared.indexOf(b)]];
    return first && second ? dot(first, second) : 0;
  }
  const revalued = pairs.flatMap(({ later, rivals }) => {
    const [earlier] = rivals.toSorted((a, b) => likeness(b, later) - likeness(a, later));
    return earlier && likeness(earlier, later) >= ALIKE ? { later, earlier } : [];
  });
  return chained([...revalued, ...renamed]);
}
