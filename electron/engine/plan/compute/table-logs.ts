// The folder's tables, as logs that a question may be about.
import { allOf, isEverything, not, type Filter } from '../../../../shared/filter';
import type { Column } from '../../notes/records/column';
import type { StoredTable, TableSource } from '../../store/table-store';
import { formsOf } from '../../text/figure-words';
import { entriesOf } from '../../text/language-file';
import { phraseOf, termOf, terms } from '../../text/terms';
import type { Setting } from '../setting';
import { bySpelling, termsOf } from './likeness';
import type { Log, Value } from './log';
import type { Request, Word } from './request';

/** A way in which cells may write a word, with the tables that do. */
interface Spelling {
  text: string;
  /** As "paid" is for "unpaid". */
  isOpposite: boolean;
  tableIds: number[];
}

const ROWS_SAMPLED = 40;
// Each costs a few queries, and the words of its values are embedded.
const LOGS_TRIED = 8;

function logOf(tables: StoredTable[], spellings: Map<Word, Spelling[]>, { index, scope }: Setting): Log[] {
  const [largest] = tables.toSorted((a, b) => b.size - a.size);
  if (!largest) return [];
  const { source } = largest;
  const sample = (filter: Filter): string[][] =>
    index.tables.sample(source, allOf(scope, filter), ROWS_SAMPLED).map(({ cells }) => cells);
  const days = tables.flatMap((table) => (table.days ? [table.days.from, table.days.to] : [])).sort();

  function valueOf(word: Word): Value | undefined {
    const spelling = spellings.get(word)?.find(({ tableIds }) => tables.some(({ id }) => tableIds.includes(id)));
    if (!spelling) return undefined;
    const { text, isOpposite } = spelling;
    const holds = (cell = ''): boolean => ` ${phraseOf(cell)} `.includes(` ${phraseOf(text)} `);
    const rows = sample({ kind: 'words', words: text });
    const holding = source.columns.filter((_, i) => rows.some((cells) => holds(cells[i])));
    // In "games that Jo won", Jo is meant as the winner, though she is among the players too.
    const named = holding.filter((name) =>
      [...spellings.keys()].some((other) => other !== word && bySpelling(other, name)),
    );
    const [column, ...others] = named.length > 0 ? named : holding;
    const isOneColumn = column !== undefined && others.length === 0;
    const filter: Filter = isOneColumn
      ? { kind: 'property', key: column, value: text }
      : { kind: 'words', words: text };
    return { word, filter: isOpposite ? not(filter) : filter, column: isOneColumn ? column : undefined, likeness: 1 };
  }

  return [
    {
      source,
      name: source.name,
      about: largest.about,
      columns: largest.columns,
      size: tables.reduce((sum, { size }) => sum + size, 0),
      days: days[0] ? { from: days[0], to: days.at(-1) ?? '' } : undefined,
      valueOf,
      filledIn(filter) {
        const rows = sample(filter);
        const shareIn = (_: Column, i: number): number => rows.filter((cells) => cells[i]).length / rows.length;
        return rows.length > 0 ? largest.columns.map(shareIn) : undefined;
      },
    },
  ];
}

function spellingsOf(word: Word, { wording }: Request, { index }: Setting): Spelling[] {
  const text = word.text.replace(/['’]s$/, '');
  const [term = '', ...more] = termsOf(word);
  const forms = more.length > 0 ? [] : formsOf(term).filter((form) => form !== term && termOf(form) === form);
  const prefixes = entriesOf(wording.lexicon.file.figures?.words.opposite);
  const opposites = prefixes.flatMap((prefix) =>
    text.toLowerCase().startsWith(prefix) ? text.slice(prefix.length) : [],
  );
  return [text, ...forms, ...opposites]
    .filter((it) => terms(it).length > 0)
    .map((it) => ({ text: it, isOpposite: opposites.includes(it), tableIds: index.tables.holding(phraseOf(it)) }));
}

/** Those that have most of the question's words, and then the largest. Or else the `only` one that is wanted. */
export function tableLogs(request: Request, setting: Setting, only?: TableSource): Log[] {
  const { index, scope } = setting;
  const all = only ? index.tables.of(only) : index.tables.all();
  if (all.length === 0) return [];
  const spellings = new Map(request.words.map((word) => [word, spellingsOf(word, request, setting)]));
  const logs = Map.groupBy(all, ({ source }) => JSON.stringify(source));
  const isInScope = ([table]: StoredTable[]): boolean =>
    table !== undefined && (isEverything(scope) || index.tables.sample(table.source, scope, 1).length > 0);
  const ranked = [...logs.values()].filter(isInScope).map((tables) => {
    const names = `${tables[0]?.about} ${tables[0]?.source.columns.join(' ')}`;
    const isInCells = (word: Word): boolean =>
      (spellings.get(word) ?? []).some(({ tableIds }) => tables.some(({ id }) => tableIds.includes(id)));
    const matches = request.words.filter((word) => !word.isAsking && (bySpelling(word, names) > 0 || isInCells(word)));
    return {
      tables,
      matches: matches.length,
      dated: tables.reduce((sum, { size, days }) => sum + (days ? size : 0), 0),
    };
  });
  ranked.sort((a, b) => b.matches - a.matches || b.dated - a.dated);
  return ranked.slice(0, LOGS_TRIED).flatMap(({ tables }) => logOf(tables, spellings, setting));
}
