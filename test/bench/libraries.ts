import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { ENGLISH_EMBEDDER } from '../../electron/engine/models/catalog';
import { fingerprintOf } from '../../electron/engine/models/model-spec';
import { toBlob, toVector } from '../../electron/engine/store/blobs';
import { plain } from '../../electron/engine/text/plain';
import { readJsonLines } from '../eval/workbench';
import { indexFileOf, query } from '../support/index-file';
import { emptied, envFor, kept, timed, unpacked, withFootnote } from './measure';

export const MODEL = fingerprintOf(ENGLISH_EMBEDDER);
const SETS = ['scifact', 'encyclopedia', 'journal', 'follow-ups'];
const PASSAGES_IN_NOTE = 20;

function libraryCalled(name) {
  fs.mkdirSync(kept(name, 'notes'), { recursive: true });
  return { folder: fs.realpathSync(kept(name, 'notes')), env: envFor(kept(name, 'data')) };
}

/** Real text with real embeddings. It is kept between runs, as are the grown ones. */
export async function realLibrary(reference) {
  const library = libraryCalled('real');
  for (const set of SETS) unpacked(path.join(reference, 'eval', set, 'notes.tar.gz'), path.join(library.folder, set));
  unpacked(path.join(reference, 'notes/til.tar.gz'), path.join(library.folder, 'til'));
  await withFootnote(library.folder, library.env, ({ call }) => call('index'));
  return library;
}

/** They are taken from the ends of the sets in turn, after leaving out the first `skipped` that would be. */
export function realQuestions(reference, count, skipped = 0) {
  const sets = SETS.map((set) => readJsonLines(path.join(reference, 'eval', set, 'questions.jsonl')));
  const nth = (n) => sets[n % sets.length].at(-1 - (Math.floor(n / sets.length) % 140)).question;
  return Array.from({ length: count }, (_, i) => nth(skipped + i));
}

/** A passage of a grown library is the start of one real passage and the end of another, with their vectors mixed alike. */
function growerOf(real) {
  const parents = query(real, 'SELECT text, vector FROM passages JOIN vectors USING (hash) ORDER BY hash')
    .map(({ text, vector }) => ({ text: plain(text).replace(/[^A-Za-z\d,.]+/g, ' '), vector: toVector(vector) }))
    .filter(({ text }) => text.length > 300);
  const pairOf = (n) => [
    parents[n % parents.length],
    parents[(n * 7919 + Math.floor(n / parents.length) * 104_729 + 1) % parents.length],
  ];
  return {
    text(n) {
      const [a, b] = pairOf(n);
      return `A ${a.text.slice(0, 270).replace(/\S*$/, '')}${b.text.slice(-170).replace(/^\S* /, '')}`;
    },
    vector(n) {
      const [a, b] = pairOf(n);
      const mixed = a.vector.map((value, i) => 0.8 * value + 0.6 * b.vector[i]);
      const length = Math.hypot(...mixed);
      return mixed.map((value) => value / length);
    },
  };
}

function putVectors(library, grower) {
  const db = new Sqlite(indexFileOf(library));
  db.pragma('cache_size = -1000000');
  const insert = db.prepare('INSERT OR IGNORE INTO vectors (model, hash, vector) VALUES (?, ?, ?)');
  const hashes = db.prepare('SELECT hash FROM passages WHERE note_id = ? ORDER BY start').pluck();
  const put = db.transaction((notes) => {
    for (const { id, path: file } of notes) {
      const first = Number(/(\d+)\.md/.exec(file)[1]) * PASSAGES_IN_NOTE;
      hashes.all(id).forEach((hash, i) => insert.run(MODEL, hash, toBlob(grower.vector(first + i))));
    }
  });
  const notes = db.prepare('SELECT id, path FROM notes').all();
  for (let i = 0; i < notes.length; i += 5000) put(notes.slice(i, i + 5000));
  db.close();
}

/** A synthetic library: the engine reads and clusters it, but its vectors are put in, since embedding would take hours. */
export async function grownLibrary(real, passages) {
  const [name, record] = [String(passages), kept(String(passages), 'times.json')];
  if (!fs.existsSync(record)) {
    emptied(kept(name));
    const [library, grower] = [libraryCalled(name), growerOf(real)];
    for (let note = 0; note < passages / PASSAGES_IN_NOTE; note++) {
      const file = path.join(library.folder, String(Math.floor(note / 500)), `${note}.md`);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(
        file,
        Array.from({ length: PASSAGES_IN_NOTE }, (_, i) => grower.text(note * PASSAGES_IN_NOTE + i)).join('\n\n'),
      );
    }
    const indexed = async (env) =>
      (await timed(() => withFootnote(library.folder, env, ({ call }) => call('index')))).ms;
    const reading = await indexed({ ...library.env, FOOTNOTE_MODELS: kept(name, 'no-models'), HF_ENDPOINT: 'no hub' });
    putVectors(library, grower);
    fs.writeFileSync(record, JSON.stringify({ reading, clustering: await indexed(library.env) }));
  }
  return { ...libraryCalled(name), ...JSON.parse(fs.readFileSync(record, 'utf8')) };
}
