// Kills Footnote, or fills its disk, at random moments of indexing, OCR, migration and answering, while the notes change.
// Usage: npm run script -- test/stress/kills.ts [faults] [seed] [kill | disk]
import assert from 'node:assert/strict';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openUserData } from '../../electron/engine/store/user-data';
import { dump } from '../support/index-file';
import { ollamaHandler } from '../support/scripted-ollama';
import { chance, checkIntegrity, envFor, FAULTS, finish } from './ordeal';
import { editNote, NOTES, ROUNDS } from './rounds';

const [wanted = '200', seed = '1', kind = 'kill'] = process.argv.slice(2);
const work = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'footnote-kills-')));
const [folder, place] = ['notes', 'disk'].map((name) => path.join(work, name));
for (const made of [folder, place]) fs.mkdirSync(made);

/** Slow enough for an answer to be saved in part. */
async function* reply() {
  for (const word of 'The reading was in the note [1].'.split(/(?= )/)) yield sleep(50, word);
}
const ollama = http.createServer(ollamaHandler({ reply, models: [{ name: 'scripted' }], chats: [], preloads: [] }));
await once(ollama.listen(0, '127.0.0.1').unref(), 'listening');

function library(data) {
  const userData = openUserData(data);
  userData.preferences.updateSettings({ optionalModels: false });
  userData.close();
  return { folder, env: envFor(data, `127.0.0.1:${ollama.address().port}`) };
}

const fault = FAULTS[kind](place);
process.on('exit', fault.end);
const pick = await chance(Number(seed), Number(wanted) * 200 + NOTES);
const world = { ...library(path.join(place, 'data')), place, fault, pick, turns: 0 };
for (let note = 0; note < NOTES; note++) editNote(world, note);

const rounds = Object.entries(ROUNDS).map(([name, prepare]) => ({ name, run: prepare(world), struck: 0 }));
for (let done = 0; done < Number(wanted);) {
  const round = rounds[done % rounds.length];
  // A run that finished first does not count, but must have succeeded.
  const wasStruck = await round.run();
  checkIntegrity(world.env.FOOTNOTE_DATA);
  round.struck += Number(wasStruck);
  done += Number(wasStruck);
  if (wasStruck && done % 100 === 0) console.error(`${done} so far`);
}

const fresh = library(path.join(work, 'fresh'));
for (const { env } of [world, fresh]) await finish(['index', folder], env);
assert.deepEqual(dump(world), dump(fresh));
process.off('exit', fault.end);
fault.end();
fs.rmSync(work, { recursive: true });
console.log(`${wanted} faults (${kind}): ${rounds.map(({ name, struck }) => `${struck} in ${name}`).join(', ')}.`);
console.log(
  `Every database was sound after each, none of ${world.turns} turns was lost, and the last index equals a fresh one.`,
);
