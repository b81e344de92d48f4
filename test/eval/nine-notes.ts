// Checks our embedder against cosines published for sentence-transformers, on notes kept outside the project.
// Usage: npm run script -- test/eval/nine-notes.ts <folder of the nine notes> <Markdown file with the table of cosines>
import fs from 'node:fs';
import path from 'node:path';
import { EMBEDDERS } from '../../electron/engine/models/catalog';
import { dot } from '../../electron/engine/base/dot';
import { splitSentences } from '../../electron/engine/text/sentences';
import { createThread } from '../../electron/engine/base/thread';
import { fetchModel } from '../support/fetch-models';

const TOLERANCE = 0.005;
const [notes, readme] = process.argv.slice(2);
const published = [...fs.readFileSync(readme, 'utf8').matchAll(/^\| (.+\?) \| (\S+\.txt) \| ([\d., ]+) \|$/gm)];

const windows = fs.readdirSync(notes).flatMap((name) => {
  const text = fs.readFileSync(path.join(notes, name), 'utf8');
  const sentences = splitSentences(text).map(({ start, end }) => text.slice(start, end));
  return sentences.slice(1).map((second, i) => ({ name, text: `${sentences[i]} ${second}` }));
});

process.env.ORT_DISABLE_TELEMETRY = '1';
const spec = EMBEDDERS['all-MiniLM-L6-v2-fp32'];
const model = { threads: 1, spec, folder: await fetchModel(spec) };
const thread = createThread(path.join(import.meta.dirname, '../../out/model-worker.cjs'));
const vectors = await thread.call('embed', { ...model, texts: windows.map(({ text }) => text) });

let matched = 0;
for (const [, question, note, cosines] of published) {
  const [query] = await thread.call('embed', { ...model, texts: [question] });
  const ours = windows
    .map(({ name }, i) => ({ name, cosine: dot(query, vectors[i]) }))
    .sort((a, b) => b.cosine - a.cosine);
  for (const [rank, expected] of cosines.split(',').map(Number).entries()) {
    const isRight = Math.abs(ours[rank].cosine - expected) <= TOLERANCE && ours[0].name === note;
    console.log(
      `${isRight ? 'ok   ' : 'WRONG'} ${ours[rank].cosine.toFixed(4)} against ${expected.toFixed(3)}  ${note}`,
    );
    matched += Number(isRight);
  }
}
await thread.stop();
console.log(`${matched} of 9 published cosines reproduced, over ${windows.length} windows.`);
process.exitCode = matched === 9 && windows.length === 36 ? 0 : 1;
