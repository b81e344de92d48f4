import type { Database } from './database';

export interface Scored {
  id: number;
  score: number;
}

/** One term, or several with spaces that must stand in a row. A final * makes it a prefix. */
export type Pattern = string;

export interface KeywordStore {
  /** The best passages by BM25 that hold any of the patterns, of all or of those given. */
  passages(patterns: Pattern[], limit: number, among?: number[]): Scored[];
  /** The same for whole notes. */
  notes(patterns: Pattern[], limit: number): Scored[];
  /** Every passage whose own text holds the pattern. */
  holding(pattern: Pattern): number[];
  /** The newest passages up to a day that hold all the patterns. */
  newest(patterns: Pattern[], until: string, limit: number, among?: number[]): number[];
  /** How much finding each pattern tells: BM25's inverse document frequency. */
  weights(patterns: Pattern[]): number[];
  /** The share of the patterns, by weight, that the passage holds. */
  coverage(passageId: number, patterns: Pattern[], weights: number[]): number;
}

// Quoted, a pattern is never read as FTS5 syntax.
function toMatch(patterns: Pattern[], operator = 'OR'): string {
  return patterns.map((pattern) => `"${pattern.replaceAll('"', '""')}"`.replace(/\*"$/, '" *')).join(` ${operator} `);
}

export function createKeywordStore(db: Database): KeywordStore {
  function best(table: string, patterns: Pattern[], limit: number, among?: number[]): Scored[] {
    if (patterns.length === 0) return [];
    // The + keeps SQLite from running the match once for each id.
    const kept = among ? 'AND +rowid IN (SELECT value FROM json_each(?))' : '';
    const sql = `SELECT rowid AS id, -bm25(${table}) AS score FROM ${table} WHERE ${table} MATCH ? ${kept} ORDER BY score DESC LIMIT ?`;
    return db.all(sql, toMatch(patterns), ...(among ? [JSON.stringify(among)] : []), limit);
  }
  const count = (sql: string, ...values: (string | number)[]): number => db.column<number>(sql, ...values)[0] ?? 0;

  return {
    passages: (patterns, limit, among) => best('passage_terms', patterns, limit, among),
    notes: (patterns, limit) => best('note_terms', patterns, limit),
    holding: (pattern) =>
      db.column(
        'SELECT rowid FROM passage_terms WHERE passage_terms MATCH ?',
        `{body characters}: ${toMatch([pattern])}`,
      ),
    newest: (patterns, until, limit, among) =>
      db.column(
        `SELECT id FROM passage_terms CROSS JOIN passages ON id = passage_terms.rowid
         WHERE passage_terms MATCH ? AND date_from <= ? ${among ? 'AND +id IN (SELECT value FROM json_each(?))' : ''}
         ORDER BY date_from DESC LIMIT ?`,
        toMatch(patterns, 'AND'),
        until,
        ...(among ? [JSON.stringify(among)] : []),
        limit,
      ),
    coverage(id, patterns, weights) {
      const sql = 'SELECT count(*) FROM passage_terms WHERE passage_terms MATCH ? AND rowid = CAST(? AS INTEGER)';
      const sum = (values: number[]): number => values.reduce((a, b) => a + b, 0);
      return (
        sum(patterns.map((pattern, i) => count(sql, toMatch([pattern]), id) * (weights[i] ?? 0))) / (sum(weights) || 1)
      );
    },
    weights(patterns) {
      const total = count('SELECT count(*) FROM passages');
      return patterns.map((pattern) => {
        const holding = count('SELECT count(*) FROM passage_terms WHERE passage_terms MATCH ?', toMatch([pattern]));
        return Math.log(1 + (total - holding + 0.5) / (holding + 0.5));
      });
    },
  };
}
