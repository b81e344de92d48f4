import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test, vi } from 'vitest';
import { find } from '../../../electron/engine/app/find';
import { createRerankDepth } from '../../../electron/engine/search/rerank-depth';
import { openDatabase } from '../../../electron/engine/store/database';
import { openNoteIndex } from '../../../electron/engine/store/note-index';
import { openNotes } from '../../support/engine';
import { tempFolder, write } from '../../support/places';

test('a note that is read again while its passage is being ranked is not quoted as it was', async () => {
  const notes = await openNotes({ 'a.md': 'The gate code is 7305.' });
  const index = openNoteIndex(notes.env.FOOTNOTE_DATA, notes.folder);
  onTestFinished(() => index.close());
  async function judgeSlowly(pairs) {
    write(notes.folder, { 'a.md': 'The gate code is 8812.' });
    await notes.search('gate');
    return pairs.map(() => [0]);
  }
  // By the time that it is asked, the index matches the disk again.
  const sync = { stale: () => [], catchUp() {} };
  const searcher = {
    index,
    embedder() {},
    englishEmbedder() {},
    reranker: () => judgeSlowly,
    rerankDepth: createRerankDepth(false),
  };
  const { candidates } = await find(
    { index, sync, searcher },
    { first: (work) => work() },
    { question: 'gate code', history: [], within: [], limit: 1 },
  );
  expect(candidates[0].passage.text).toBe('The gate code is 8812.');
});

test('a new database opens although SQLite at first says that another process has it', () => {
  const pragma = Object.getOwnPropertyDescriptor(Sqlite.prototype, 'pragma').value;
  let refusals = 2;
  const busy = vi.spyOn(Sqlite.prototype, 'pragma').mockImplementation(function (source, options) {
    if (source.startsWith('journal_mode') && refusals-- > 0) throw new Sqlite.SqliteError('locked', 'SQLITE_BUSY');
    return pragma.call(this, source, options);
  });
  onTestFinished(() => busy.mockRestore());
  const db = openDatabase(path.join(tempFolder(), 'new.sqlite'), ['CREATE TABLE t (x)'], 'FULL');
  onTestFinished(() => db.close());
  expect(db.column('PRAGMA journal_mode')).toEqual(['wal']);
});
