import path from 'node:path';
import { create, insert, search } from '@orama/orama';
import Sqlite from 'better-sqlite3';
import * as sqliteVec from 'sqlite-vec';
import { quickSearch } from '../../electron/engine/app/browse/quick-search';
import { ENGLISH_EMBEDDER } from '../../electron/engine/models/catalog';
import { embed, loadModel } from '../../electron/engine/models/inference';
import { meaningsBy } from '../../electron/engine/plan/compute/likeness';
import { planQuestion, planSearch } from '../../electron/engine/plan/planner';
import { retrieve } from '../../electron/engine/search/retrieve';
import { toBlob, toVector } from '../../electron/engine/store/blobs';
import { openNoteIndex } from '../../electron/engine/store/note-index';
import { createVectorSearch } from '../../electron/engine/vectors/vector-search';
import { withinPaths } from '../../shared/filter';
import { modelsFolder } from '../support/fetch-models';
import { indexFileOf } from '../support/index-file';
import { MODEL } from './libraries';
import { timedEach } from './measure';

// Every searcher is handed the questions' vectors, and is asked a few other questions first to warm up.
const WARM_UP = 10;
// One pass of ours is over so soon that a busy moment on the machine would be the whole result.
const PASSES = 10;

async function measured(asked, work, passes = 1) {
  await timedEach(asked.slice(0, WARM_UP), work);
  return timedEach(Array(passes).fill(asked.slice(WARM_UP)).flat(), work);
}

export async function withVectors(questions) {
  const model = await loadModel(ENGLISH_EMBEDDER, path.join(modelsFolder, ENGLISH_EMBEDDER.repository), 1);
  return (
    await timedEach(questions, async (question) => ({
      question,
      vector: await embed(model, model.tokenizer.encode(question)),
    }))
  ).results;
}

export function ourVectors({ env, folder }, asked, effort, passes = PASSES) {
  const vectorSearch = createVectorSearch(openNoteIndex(env.FOOTNOTE_DATA, folder), effort);
  return measured(asked, ({ vector }) => vectorSearch.nearest(MODEL, vector, 10).map(({ id }) => id), passes);
}

export function ourSearch({ env, folder }, asked, within = []) {
  const index = openNoteIndex(env.FOOTNOTE_DATA, folder);
  const vectorSearch = createVectorSearch(index);
  return measured(asked, async ({ question, vector }) => {
    const embedder = () => ({ spec: ENGLISH_EMBEDDER, fingerprint: MODEL, embed: async () => [vector] });
    const plan = { ...planSearch({ question, history: [], within }, index), filter: withinPaths(within) };
    return (await retrieve({ index, vectorSearch, embedder }, plan, 10, 'hybrid')).length;
  });
}

/** Ctrl+K by keywords, at each key of a question's two longest words. The second has two of its letters swapped. */
export function ourTyping({ env, folder }, asked) {
  const index = openNoteIndex(env.FOOTNOTE_DATA, folder);
  const opened = { searcher: { index, embedder: () => undefined }, sync: { stale: () => [] } };
  const keys = asked.flatMap(({ question }) => {
    const [first, second = 'notes'] = question.match(/\p{L}+/gu).sort((a, b) => b.length - a.length);
    const text = `${first} ${second.replace(/(?<=^..)(.)(.)/, '$2$1')}`;
    return Array.from(text, (_, i) => text.slice(0, i + 1));
  });
  return measured(
    keys,
    async (question) => (await quickSearch(opened, { question, history: [], within: [] })).matches.length,
  );
}

/** From words to Plans, history included, on a labelled set's own folder. */
export async function ourPlanning({ env, folder }, asked) {
  const index = openNoteIndex(env.FOOTNOTE_DATA, folder);
  // As if no word were in the dictionary, which is the most work.
  const dictionary = async (words) => words.map(() => false);
  const model = await loadModel(ENGLISH_EMBEDDER, path.join(modelsFolder, ENGLISH_EMBEDDER.repository), 1);
  const embedAll = async (_, texts) =>
    (await timedEach(texts, (text) => embed(model, model.tokenizer.encode(text)))).results;
  const meanings = meaningsBy({ spec: ENGLISH_EMBEDDER, fingerprint: MODEL, embed: embedAll });
  return measured(
    asked,
    async ({ question, history = [] }) =>
      (await planQuestion({ question, history, within: [] }, index, { dictionary, meanings })).isUnsure,
  );
}

/** It scans every vector, so its results are the exact ones. In memory, it is at its fastest. */
export function vec(library, asked) {
  const [ours, db] = [new Sqlite(indexFileOf(library)), new Sqlite(':memory:')];
  sqliteVec.load(db);
  db.exec('CREATE VIRTUAL TABLE items USING vec0 (vector float[384])');
  const add = db.prepare('INSERT INTO items (rowid, vector) VALUES (?, ?)');
  db.transaction(() => {
    for (const { id, vector } of ours.prepare('SELECT id, vector FROM vectors').iterate()) add.run(BigInt(id), vector);
  })();
  const nearest = db.prepare('SELECT rowid FROM items WHERE vector MATCH ? AND k = 10').pluck();
  return measured(asked, ({ vector }) => nearest.all(toBlob(vector)));
}

export async function orama(library, asked) {
  const db = create({ schema: { text: 'string', vector: 'vector[384]' } });
  for (const { text, vector } of new Sqlite(indexFileOf(library))
    .prepare('SELECT text, vector FROM passages JOIN vectors USING (hash)')
    .iterate()) {
    await insert(db, { text, vector: Array.from(toVector(vector)) });
  }
  // Its default similarity of 0.8 would let no vector through.
  return measured(
    asked,
    async ({ question, vector }) =>
      (
        await search(db, {
          mode: 'hybrid',
          term: question,
          vector: { value: vector, property: 'vector' },
          similarity: 0.3,
          limit: 10,
        })
      ).count,
  );
}
