/** One term, or several with spaces that must stand in a row. A final * makes it a prefix. */
export type Pattern = string;

/** Patterns as an FTS5 query. Quoted, none of them is ever read as FTS5 syntax. */
export function toMatch(patterns: Pattern[], operator: 'AND' | 'OR' = 'OR'): string {
  return patterns.map((pattern) => `"${pattern.replaceAll('"', '""')}"`.replace(/\*"$/, '" *')).join(` ${operator} `);
}
