import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import { bin } from '../../package.json';
import { root } from './places';

export function spawnCli(args, env) {
  const child = spawn(process.execPath, [path.join(root, bin.footnote), ...args], { env });
  const closed = once(child, 'close');
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return child;
}

export async function runCli(args, env, input = '') {
  const child = spawnCli(args, env);
  child.stdin.end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { stdout, stderr, status };
}

/** Starts `footnote serve`. Gives the address that it prints, which also has a way to `stop` it. */
export async function startServe(args, env) {
  const child = spawnCli(['serve', ...args], env);
  const [line] = await once(child.stdout, 'data');
  async function stop() {
    child.kill();
    await once(child, 'close');
  }
  return Object.assign(new URL(/http:\S+/.exec(line)[0]), { stop });
}
