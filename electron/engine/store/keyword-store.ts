import { isEverything, type Filter } from '../../../shared/filter';
import { holds, rarest, rescore } from './common-words';
import type { Database } from './database';
import type { Sql } from './filter-sql';
import { toMatch, type Pattern } from './match-syntax';

export interface Scored {
  id: number;
  score: number;
}

export interface KeywordStore {
  /** The best passages by BM25 that hold any of the patterns, of all or of those that pass the filter. */
  passages(patterns: Pattern[], limit: number, filter?: Filter): Scored[];
  /** The same for whole notes. */
  notes(patterns: Pattern[], limit: number): Scored[];
  /** Whether any note holds the pattern, in its text or its name. */
  isInAnyNote(pattern: Pattern): boolean;
  /** Whether a note other than the one at this path does. */
  isInOtherNote(pattern: Pattern, path: string): boolean;
  /** Whether one passage holds all the patterns. */
  areTogether(patterns: Pattern[]): boolean;
  /** The paths of some notes that have all the patterns in their path, title or headings. */
  notesHeaded(patterns: Pattern[]): string[];
  /** The newest passages up to a day that hold all the patterns. */
  newest(patterns: Pattern[], until: string, limit: number, filter?: Filter): number[];
  /** The passages that hold all the patterns. Undated ones come first, then the newest. */
  holdingAll(patterns: Pattern[], limit: number, filter?: Filter): number[];
  /** The ids of a few passages that hold the pattern. */
  someHolding(pattern: Pattern, limit: number): number[];
  /** How much finding each pattern tells: BM25's inverse document frequency. */
  weights(patterns: Pattern[]): number[];
  /** The share of the patterns, by weight, that the passage holds. */
  coverage(passageId: number, patterns: Pattern[], weights: number[]): number;
}

// FTS5 scores every row that holds any word, about a thousand a millisecond. A small index can afford them all.
const ALL_SCORED_UP_TO = 30_000;
// Scoring only 4% of the rows cost keywords up to 0.015 of nDCG on real notes, and 0.4% cost up to 0.13.
const rowsScored = (total: number): number => Math.max(15_000, total * 0.05);
const ROWS_RESCORED = 150;
// Counting a common word takes long, and its count matters little, so it is kept until the index has grown by this share.
const RECOUNT_SHARE = 0.05;
const COMMON_ROWS = 500;
const MAX_COUNTS_KEPT = 20_000;
// Words that head more notes than this name none of them.
const MAX_NOTES_HEADED = 200;
const TERMS = "SELECT rowid AS id, concat_ws('  ', body, context, characters) AS terms FROM passage_terms";

export function createKeywordStore(
  db: Database,
  total: () => number,
  passageIds: (filter: Filter) => Sql,
): KeywordStore {
  let kept = { total: 0, counts: new Map<Pattern, number>() };
  function countOf(pattern: Pattern): number {
    const count =
      kept.counts.get(pattern) ??
      db.column<number>('SELECT count(*) FROM passage_terms WHERE passage_terms MATCH ?', toMatch([pattern]))[0] ??
      0;
    if (count >= COMMON_ROWS && total() > ALL_SCORED_UP_TO) kept.counts.set(pattern, count);
    return count;
  }
  function countsOf(patterns: Pattern[]): number[] {
    const isOld = Math.abs(total() - kept.total) > kept.total * RECOUNT_SHARE || kept.counts.size > MAX_COUNTS_KEPT;
    if (isOld) kept = { total: total(), counts: new Map() };
    return patterns.map(countOf);
  }
  const weightOf = (count: number): number => Math.log(1 + (Math.max(0, total() - count) + 0.5) / (count + 0.5));

  /** More for a WHERE clause. The + keeps SQLite from running the match once for each passage. */
  function keptTo(filter?: Filter): Sql {
    if (!filter || isEverything(filter)) return { text: '', values: [] };
    const { text, values } = passageIds(filter);
    return { text: `AND +passage_terms.rowid IN (${text})`, values };
  }

  function best(table: string, patterns: Pattern[], limit: number, filter?: Filter): Scored[] {
    if (patterns.length === 0) return [];
    const within = keptTo(filter);
    const sql = `SELECT rowid AS id, -bm25(${table}) AS score FROM ${table} WHERE ${table} MATCH ? ${within.text} ORDER BY score DESC LIMIT ?`;
    return db.all(sql, toMatch(patterns), ...within.values, limit);
  }

  /** In a large index the rare words find the candidates, and the common ones only help to rank them. */
  function bestPassages(patterns: Pattern[], limit: number, filter?: Filter): Scored[] {
    const counts = total() > ALL_SCORED_UP_TO && !filter ? countsOf(patterns) : [];
    const rare = rarest(patterns, counts, rowsScored(total()));
    if (rare.length === patterns.length) return best('passage_terms', patterns, limit, filter);
    // A wide search, as for many copies, reads more.
    const wanted = 2 * Math.ceil(Math.max(ROWS_RESCORED, limit / 8) / 2);
    const ids = new Set(best('passage_terms', rare, wanted).map(({ id }) => id));
    // Where the common words are the point, the passages with most of them are found without scoring every one.
    const present = rarest(patterns, counts, Infinity).filter(
      (pattern) => (counts[patterns.indexOf(pattern)] ?? 0) > 0,
    );
    const common = present.filter((pattern) => !rare.includes(pattern));
    for (
      let count = common.length, enough = ids.size + wanted / 2;
      count > 0 && ids.size < enough;
      count = Math.floor(count / 2)
    ) {
      const sql = 'SELECT rowid FROM passage_terms WHERE passage_terms MATCH ? LIMIT ?';
      for (const id of db.column<number>(sql, toMatch(common.slice(0, count), 'AND'), wanted / 2)) ids.add(id);
    }
    const rows = db.all<{ id: number; terms: string }>(
      `${TERMS} WHERE rowid IN (SELECT value FROM json_each(?))`,
      JSON.stringify([...ids]),
    );
    return rescore(rows, patterns, counts.map(weightOf)).slice(0, limit);
  }

  return {
    passages: bestPassages,
    notes: (patterns, limit) =>
      best(
        'note_terms',
        total() > ALL_SCORED_UP_TO ? rarest(patterns, countsOf(patterns), rowsScored(total())) : patterns,
        limit,
      ),
    isInAnyNote: (pattern) =>
      db.get('SELECT 1 FROM note_terms WHERE note_terms MATCH ?', toMatch([pattern])) !== undefined,
    isInOtherNote(pattern, path) {
      const sql =
        'SELECT 1 FROM note_terms WHERE note_terms MATCH ? AND +rowid NOT IN (SELECT id FROM notes WHERE path = ?)';
      return db.get(sql, toMatch([pattern]), path) !== undefined;
    },
    areTogether: (patterns) =>
      db.get('SELECT 1 FROM passage_terms WHERE passage_terms MATCH ?', toMatch(patterns, 'AND')) !== undefined,
    notesHeaded(patterns) {
      const sql = `SELECT DISTINCT path FROM passage_terms CROSS JOIN passages p ON p.id = passage_terms.rowid
        CROSS JOIN notes n ON n.id = note_id WHERE passage_terms MATCH ? LIMIT ${MAX_NOTES_HEADED}`;
      return patterns.length > 0 ? db.column(sql, `context: (${toMatch(patterns, 'AND')})`) : [];
    },
    newest(patterns, until, limit, filter) {
      const within = keptTo(filter);
      const sql = `SELECT id FROM passage_terms CROSS JOIN passages ON id = passage_terms.rowid
        WHERE passage_terms MATCH ? AND date_from <= ? ${within.text} ORDER BY date_from DESC LIMIT ?`;
      return db.column(sql, toMatch(patterns, 'AND'), until, ...within.values, limit);
    },
    holdingAll(patterns, limit, filter) {
      const within = keptTo(filter);
      const sql = `SELECT id FROM passage_terms CROSS JOIN passages ON id = passage_terms.rowid
        WHERE passage_terms MATCH ? ${within.text} ORDER BY date_from DESC NULLS FIRST LIMIT ?`;
      return db.column(sql, toMatch(patterns, 'AND'), ...within.values, limit);
    },
    someHolding: (pattern, limit) =>
      db.column('SELECT rowid FROM passage_terms WHERE passage_terms MATCH ? LIMIT ?', toMatch([pattern]), limit),
    coverage(id, patterns, weights) {
      const terms = db.get<{ terms: string }>(`${TERMS} WHERE rowid = CAST(? AS INTEGER)`, id)?.terms ?? '';
      const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
      return sum(weights.filter((_, i) => holds(terms, patterns[i] ?? ''))) / (sum(weights) || 1);
    },
    weights: (patterns) => countsOf(patterns).map(weightOf),
  };
}
