import { letterBits, type Word } from '../text/spelling';
import type { Database } from './database';

/** The words of the notes as they are spelt, where the keyword index has only their stems. It may keep deleted ones. */
export interface WordStore {
  add(words: Word[]): void;
  /** The words whose length and letters allow them to be within two edits of this one. */
  alike(word: string): string[];
  /** The words that have this one's letters in order, with the same first and last, and a good many more. */
  longFormsOf(word: string): string[];
}

/** SQL for whether at most two bits are set. `x & (x - 1)` clears the lowest. */
function hasTwoBitsAtMost(bits: string): string {
  const lessOne = `(${bits} & (${bits} - 1))`;
  return `${lessOne} & (${lessOne} - 1) = 0`;
}

export function createWordStore(db: Database): WordStore {
  return {
    add(words) {
      const sql =
        'INSERT OR IGNORE INTO words SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM jsonb_each(?)';
      db.run(sql, JSON.stringify(words));
    },
    alike(word) {
      const sql = `WITH typed (size, bits) AS (VALUES (?, ?))
        SELECT word FROM typed CROSS JOIN words WHERE length BETWEEN size - 2 AND size + 2
        AND ${hasTwoBitsAtMost('(letters & ~bits)')} AND ${hasTwoBitsAtMost('(bits & ~letters)')}`;
      return db.column(sql, word.length, letterBits(word));
    },
    longFormsOf(word) {
      const lengths = Array.from({ length: word.length * 2 - 1 }, (_, i) => word.length + 2 + i);
      const sql = 'SELECT word FROM words WHERE length IN (SELECT value FROM jsonb_each(?)) AND word GLOB ?';
      return db.column(sql, JSON.stringify(lengths), Array.from(word).join('*'));
    },
  };
}
