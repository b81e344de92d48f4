// Checks that each phrase of a folder's phrases.jsonl finds its file.
// Usage: npm run script -- test/eval/phrases.ts <folder of documents>
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { configFrom, createEngine } from '../../electron/engine/create-engine';
import { modelsFolder } from '../support/fetch-models';

const [documents] = process.argv.slice(2);
const lines = fs.readFileSync(path.join(documents, 'phrases.jsonl'), 'utf8').trim().split('\n');
const env = { FOOTNOTE_DATA: fs.mkdtempSync(path.join(os.tmpdir(), 'footnote-')), FOOTNOTE_MODELS: modelsFolder };
const { call, close } = createEngine(configFrom(env, path.join(import.meta.dirname, '../../out'), 'command'));
const folder = await call('openFolder', { path: documents });
await call('index', { folder });

let found = 0;
for (const { path: file, phrase } of lines.map((line) => JSON.parse(line))) {
  const { hits } = await call('search', { folder, question: phrase });
  // A phrase may stand in other files too, but none that lacks it may come first.
  const rank = hits.findIndex((hit) => hit.path === file);
  const isFound = rank >= 0 && hits.slice(0, rank).every(({ text }) => text.includes(phrase));
  if (isFound) found++;
  else console.log(`"${phrase}" finds ${hits[0]?.path} first, and not ${file}`);
}
console.log(`${found} of ${lines.length} phrases find their file`);
process.exitCode = found === lines.length ? 0 : 1;
await close();
fs.rmSync(env.FOOTNOTE_DATA, { recursive: true });
