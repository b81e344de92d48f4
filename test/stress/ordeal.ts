// What the rounds of the stress run share: seeded chance, a data folder, and the two faults.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import Sqlite from 'better-sqlite3';
import * as fc from 'fast-check';
import { modelsFolder } from '../support/fetch-models';

const cli = path.join(import.meta.dirname, '../../out/cli.cjs');
const DISK_MB = 96;

/** Gives a function that picks a whole number below its argument. */
export async function chance(seed, draws) {
  const random = (await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: draws })).values();
  return (count) => Math.floor((random.next().value * count) / 10_000);
}

export const envFor = (data, host = 'no server') => ({
  ...process.env,
  FOOTNOTE_DATA: data,
  FOOTNOTE_MODELS: modelsFolder,
  OLLAMA_HOST: host,
});

export function start(args, env) {
  const child = spawn(process.execPath, [cli, ...args], { env });
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  return { child, ended: ended.then(([[status, signal], stderr]) => ({ status, signal, stderr })) };
}

export async function finish(args, env) {
  const { status, stderr } = await start(args, env).ended;
  assert.equal(status, 0, stderr);
}

export function read(file, work) {
  const db = new Sqlite(file, { fileMustExist: true });
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** Checks every database of a data folder, the automatic copies included. */
export function checkIntegrity(data) {
  for (const name of fs.readdirSync(data, { recursive: true }).filter((it) => it.endsWith('.sqlite'))) {
    const check = (db) => [name, db.pragma('integrity_check', { simple: true }), db.pragma('foreign_key_check')];
    assert.deepEqual(read(path.join(data, name), check), [name, 'ok', []]);
  }
}

/** Each takes the folder that is to hold the data. `struck` tells whether a run that has ended met the fault. */
export const FAULTS = {
  kill: () => ({
    strike: (child) => child.kill('SIGKILL'),
    struck({ status, signal, stderr }) {
      assert.ok(signal === 'SIGKILL' || status === 0, stderr);
      return signal !== null;
    },
    mend() {},
    end() {},
  }),
  /** Mounting a small disk needs root, on Linux. */
  disk(place) {
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_MB}m`, 'tmpfs', place]);
    const filler = path.join(place, 'filler');
    return {
      strike: () => assert.throws(() => fs.writeFileSync(filler, Buffer.alloc(DISK_MB * 2 ** 20)), /ENOSPC/),
      struck({ status, signal, stderr }) {
        assert.ok(signal === null && (status === 0 || /disk (?:is|may be) full/.test(stderr)), `${signal} ${stderr}`);
        assert.doesNotMatch(stderr, /^\s+at /m);
        return /disk (?:is|may be) full/.test(stderr);
      },
      mend: () => fs.rmSync(filler, { force: true }),
      end: () => execFileSync('umount', ['--lazy', place]),
    };
  },
};
