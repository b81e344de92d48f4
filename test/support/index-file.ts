import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { digest } from '../../electron/engine/base/digest';

export const indexFileOf = ({ env, folder }) => path.join(env.FOOTNOTE_DATA, 'indexes', `${digest(folder)}.sqlite`);

/** Reads the index file itself, so no question can have brought it up to date. */
export function query(notes, sql) {
  const db = new Sqlite(indexFileOf(notes), { fileMustExist: true });
  try {
    return db.prepare(sql).all();
  } finally {
    db.close();
  }
}

export function contents(notes) {
  const rows = query(notes, 'SELECT path, text FROM notes JOIN note_texts ON id = note_id');
  return Object.fromEntries(rows.map((row) => [row.path, row.text]));
}

/** All that a search can depend on, without the ids that depend on the order of events. */
export function dump(notes) {
  return [
    'SELECT path, hash, problem, names, text, terms FROM notes LEFT JOIN note_texts ON id = note_id LEFT JOIN note_terms ON note_terms.rowid = id ORDER BY path',
    `SELECT path, start, end, p.text, p.context, date_from, page, body, t.context AS place, hex(vector) AS vector FROM passages p JOIN notes n ON n.id = note_id
     LEFT JOIN passage_terms t ON t.rowid = p.id LEFT JOIN vectors v ON v.hash = p.hash ORDER BY path, start`,
    'SELECT path, kind, start, end, key, value FROM facts LEFT JOIN notes ON id = note_id ORDER BY 1, 2, 3, 5, 6',
    'SELECT (SELECT count(*) FROM passage_terms), (SELECT count(*) FROM note_terms), (SELECT count(*) FROM unembedded)',
  ].map((sql) => query(notes, sql));
}

/** Every file of a folder with its bytes and modification time. */
export function snapshotOf(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .sort((a, b) => a.localeCompare(b))
    .map((name) => {
      const file = path.join(folder, name);
      const stats = fs.statSync(file);
      return [name, stats.mtimeMs, stats.isFile() && fs.readFileSync(file, 'hex')];
    });
}
