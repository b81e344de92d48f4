import fs from 'node:fs';
import path from 'node:path';
import { env } from '@huggingface/transformers';
import { MemoryVectorStore } from '@langchain/classic/vectorstores/memory';
import { HuggingFaceTransformersEmbeddings } from '@langchain/community/embeddings/huggingface_transformers';
import { RecursiveCharacterTextSplitter } from '@langchain/textsplitters';
import { modelsFolder } from '../support/fetch-models';
import { timed } from './measure';

Object.assign(env, { localModelPath: modelsFolder, allowRemoteModels: false });

// The one change from its defaults: with its own 512, indexing til runs out of 24 GB of memory. Its constructor
// ignores this option.
const BATCH_SIZE = 32;

async function storeOf(notes) {
  const paths = fs.readdirSync(notes, { recursive: true }).filter((name) => /\.(?:md|txt)$/.test(name));
  const texts = paths.map((name) => fs.readFileSync(path.join(notes, name), 'utf8'));
  const splitter = new RecursiveCharacterTextSplitter({ chunkSize: 1000, chunkOverlap: 20 });
  const documents = await splitter.createDocuments(
    texts,
    paths.map((name) => ({ path: name })),
  );
  return MemoryVectorStore.fromDocuments(
    documents,
    Object.assign(new HuggingFaceTransformersEmbeddings(), { batchSize: BATCH_SIZE }),
  );
}

/** LangChain.js as it comes: how long it indexes, and its hits for each question with their offsets. */
export async function run(notes, questions) {
  const { ms, result: store } = await timed(() => storeOf(notes));
  const hits = [];
  for (const question of questions) {
    const found = await store.similaritySearch(question, 20);
    hits.push(
      found.map(({ pageContent: text, metadata }) => {
        const start = fs.readFileSync(path.join(notes, metadata.path), 'utf8').indexOf(text);
        return { path: metadata.path, start, end: start + text.length, text };
      }),
    );
  }
  return { ms, hits };
}
