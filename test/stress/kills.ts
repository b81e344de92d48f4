// Kills the indexer at random moments while the notes keep changing, and checks the index after every kill.
// Usage: npm run script -- test/stress/kills.ts [kills] [seed]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { openUserData } from '../../electron/engine/store/user-data';
import { modelsFolder } from '../support/fetch-models';
import { dump, indexFileOf } from '../support/index-file';

const [kills = 200, seed = 1] = process.argv.slice(2).map(Number);
const NOTES = 150;
const cli = path.join(import.meta.dirname, '../../out/cli.cjs');
const work = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'footnote-kills-')));
const folder = path.join(work, 'notes');
fs.mkdirSync(folder);
const random = (await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: kills * 50 + NOTES })).values();
const pick = (count) => Math.floor((random.next().value * count) / 10_000);

function library(name) {
  const env = { ...process.env, FOOTNOTE_DATA: path.join(work, name), FOOTNOTE_MODELS: modelsFolder };
  const data = openUserData(env.FOOTNOTE_DATA);
  data.preferences.updateSettings({ optionalModels: false });
  data.close();
  return { env, folder, start: () => spawn(process.execPath, [cli, 'index', folder], { env, stdio: 'ignore' }) };
}
const edit = (note) =>
  fs.writeFileSync(path.join(folder, `${note}.md`), `# Note ${note}\n\nThe reading was ${pick(10_000)}. #log\n`);
const finish = async ({ start }) => assert.deepEqual(await once(start(), 'exit'), [0, null]);

const [killed, timed] = [library('killed'), library('timed')];
for (let note = 0; note < NOTES; note++) edit(note);
const began = performance.now();
await finish(timed);
let wholeRunMs = performance.now() - began;

const changes = { notes: 0, vectors: 0 };
let last = '';
for (let done = 0; done < kills;) {
  for (let i = 0; i < 8; i++) edit(pick(NOTES));
  fs.rmSync(path.join(folder, `${pick(NOTES)}.md`), { force: true });
  const startedAt = performance.now();
  const child = killed.start();
  const exit = once(child, 'exit');
  await Promise.race([exit, sleep(pick(wholeRunMs))]);
  child.kill('SIGKILL');
  const [status, signal] = await exit;
  // A run that finished first is no kill, but must have succeeded.
  if (signal) done++;
  else assert.equal(status, 0);
  // Follows how long a run takes now, so that kills fall all through one.
  wholeRunMs = signal ? wholeRunMs * 1.03 : performance.now() - startedAt;
  if (!signal || !fs.existsSync(indexFileOf(killed))) continue;
  const db = new Sqlite(indexFileOf(killed));
  assert.deepEqual([db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')], ['ok', []]);
  if (db.pragma('user_version', { simple: true }) > 0) {
    const counters = db.prepare('SELECT name, seq FROM sqlite_sequence').raw().all().map(String);
    changes.notes += Number(counters.some((it) => it.startsWith('passages') && !last.includes(it)));
    changes.vectors += Number(counters.some((it) => it.startsWith('vectors') && !last.includes(it)));
    last = counters.join(' ');
  }
  db.close();
}

const fresh = library('fresh');
await finish(killed);
await finish(fresh);
assert.deepEqual(dump(killed), dump(fresh));
fs.rmSync(work, { recursive: true });
console.log(`${kills} kills, the integrity check clean after each, and the last index equal to a fresh one.`);
console.log(
  `Passages had been written since the kill before in ${changes.notes} of them, and vectors in ${changes.vectors}.`,
);
