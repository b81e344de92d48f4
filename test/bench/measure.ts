import { execFileSync, fork, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { WebSocket } from 'ws';
import { connect } from '../../shared/rpc';
import { socketPort } from '../../shared/socket-port';
import { modelsFolder } from '../support/fetch-models';

export const root = path.join(import.meta.dirname, '../..');
export const kept = (...parts) => path.join(root, '.cache/bench', ...parts);
export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
export const shown = (ms) => (ms >= 1000 ? `${(ms / 1000).toFixed(1)} s` : `${ms.toFixed(ms < 20 ? 1 : 0)} ms`);
export const times = (ratio) => `${ratio.toFixed(1)}x`;
export const percent = (share) => `${(share * 100).toFixed(1)}%`;

export async function timed(work) {
  const began = performance.now();
  const result = await work();
  return { ms: performance.now() - began, result };
}

/** The median and 95th percentile of the time of the work over the inputs, one after another, with every result. */
export async function timedEach(inputs, work) {
  const runs = [];
  for (const input of inputs) runs.push(await timed(() => work(input)));
  const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
  return { ms: median(times), slow: times[Math.floor(times.length * 0.95)], results: runs.map(({ result }) => result) };
}

export function emptied(folder) {
  fs.rmSync(folder, { recursive: true, force: true });
  fs.mkdirSync(folder, { recursive: true });
  return folder;
}

export function unpacked(archive, target) {
  if (!fs.existsSync(target)) execFileSync('tar', ['-xzf', archive, '-C', emptied(target)]);
  return path.join(target, 'notes');
}

// An address that is no address: no server is asked unless a benchmark starts one.
export const envFor = (data, more) => ({
  ...process.env,
  FOOTNOTE_DATA: data,
  FOOTNOTE_MODELS: modelsFolder,
  OLLAMA_HOST: 'no server',
  ...more,
});

/** Runs an exported function in a process of its own, so that no peer's memory or threads touch the next. */
export async function apart(file, name, ...args) {
  const child = fork(path.join(import.meta.dirname, 'child.ts'), {
    serialization: 'advanced',
    execArgv: [...process.execArgv, '--max-old-space-size=12000'],
  });
  child.send({ file, name, args });
  const [result] = await Promise.race([
    once(child, 'message'),
    once(child, 'exit').then(() => Promise.reject(new Error(`${name} ended without a result`))),
  ]);
  child.kill('SIGKILL');
  return result;
}

/** The built engine as the app runs it, in a process of its own. Times count from before that starts. */
async function startFootnote(notes, env) {
  const began = performance.now();
  const child = spawn(process.execPath, [path.join(root, 'out/cli.cjs'), 'serve', notes], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const url = new URL(/http:\S+/.exec((await once(child.stdout, 'data'))[0])[0]);
  const socket = new WebSocket(`ws://${url.host}/engine${url.search}`);
  await once(socket, 'open');
  const call = connect(socketPort(socket));
  const folder = fs.realpathSync(notes);
  const ps = (field) => execFileSync('ps', ['-o', `${field}=`, '-p', String(child.pid)], { encoding: 'utf8' }).trim();
  return {
    call: (method, params, options) => call(method, { folder, ...params }, options),
    elapsed: () => performance.now() - began,
    /** Resolves when the folder's activity is one of these. */
    async until(...kinds) {
      const seen = new AbortController();
      await call(
        'watchState',
        {},
        { signal: seen.signal, onProgress: ({ folders }) => kinds.includes(folders[0].activity.kind) && seen.abort() },
      );
    },
    megabytes: () => Math.round((Number(ps('rss')) * 1024) / 1e6),
    cpuSeconds: () =>
      ps('cputime')
        .split(':')
        .reduce((sum, part) => sum * 60 + Number(part), 0),
    async stop() {
      child.kill();
      await once(child, 'exit');
    },
  };
}

export async function withFootnote(notes, env, work) {
  const footnote = await startFootnote(notes, env);
  return work(footnote).finally(() => footnote.stop());
}
