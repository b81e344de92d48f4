// Fits the model of confidence on several labelled sets at once, and writes its weights.
// Usage: npm run fit:confidence -- <folder of the public sets>
import fs from 'node:fs';
import path from 'node:path';
import { WEIGHTS, type Profile } from '../../electron/engine/evidence/look-up/weigh/confidence';
import { bench } from '../../test/eval/workbench';
import { modelsFolder, setup } from '../../test/support/fetch-models';
import { fit } from './fit';
import { observe, type Case } from './observe';
import { setsToFit } from './sets';

const [reference] = process.argv.slice(2);
if (!reference) throw new Error('Usage: npm run fit:confidence -- <folder of the public sets>');
const root = path.join(import.meta.dirname, '../..');
const env = { ...process.env, FOOTNOTE_DATA: path.join(bench, 'defaults'), FOOTNOTE_MODELS: modelsFolder };

await setup();
const cases: Case[] = [];
for (const set of setsToFit(reference)) {
  cases.push(...(await observe(set, env, path.join(root, 'out'))));
  console.error(`${set.name}: ${cases.length} questions so far`);
}

const profiles = Object.keys(WEIGHTS) as Profile[];
const weights = Object.fromEntries(profiles.map((profile) => [profile, fit(cases, profile)]));
const file = path.join(root, 'electron/engine/evidence/look-up/weigh/weights.json');
fs.writeFileSync(file, `${JSON.stringify(weights, null, 2)}\n`);
