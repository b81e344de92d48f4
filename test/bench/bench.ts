// Runs Footnote and its peers in turn, and prints one table. Nothing else should be running.
// Usage: npm run bench -- <reference folder> [part ...] [--runs 3] [--sizes 100000,1000000] [--model NAME]
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { EMBEDDERS } from '../../electron/engine/models/catalog';
import { printHeader } from '../eval/workbench';
import { fetchModel, setup } from '../support/fetch-models';
import { answers, quotes } from './answers';
import { effort } from './effort';
import { figures } from './figures';
import { followUps } from './follow-ups';
import { idle, memory } from './footprint';
import { indexing, limit } from './indexing';
import { quality } from './quality';
import { reports } from './reports';
import { scale } from './scale';
import { typing } from './typing';
import { windowTasks } from './window';

const PARTS = {
  indexing,
  limit,
  quality,
  scale,
  effort,
  typing,
  memory,
  idle,
  quotes,
  figures,
  reports,
  answers,
  'follow-ups': followUps,
  window: windowTasks,
};
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '3' },
    sizes: { type: 'string', default: '100000,1000000' },
    model: { type: 'string' },
  },
});
const [reference, ...named] = positionals;
if (!reference || named.some((name) => !PARTS[name]))
  throw new Error(`Usage: npm run bench -- <reference folder> [${Object.keys(PARTS).join(' | ')}]...`);

await setup();
await fetchModel(EMBEDDERS['all-MiniLM-L6-v2-fp32']);
console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}\n`);
printHeader(['Measure', 'Footnote', 'Against', 'Ratio']);
const options = {
  reference: path.resolve(reference),
  model: values.model,
  runs: Number(values.runs),
  sizes: values.sizes.split(',').map(Number),
};
for (const name of named.length > 0 ? named : Object.keys(PARTS)) await PARTS[name](options);
