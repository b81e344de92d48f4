// Finds or fetches the programs that the scripts need. Like run.mjs, it must work on an old Node.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = path.join(path.dirname(fileURLToPath(import.meta.url)), '..');
export const cache = path.join(root, '.cache');

export function onPath(name) {
  const names = process.platform === 'win32' ? [`${name}.exe`, `${name}.cmd`] : [name];
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => names.map((file) => path.join(folder, file)))
    .find((file) => fs.existsSync(file));
}

/** The program from conda-forge, kept in the ignored cache. Undefined where that cannot be done. */
export function fromCondaForge(name, spec) {
  const prefix = path.join(cache, name);
  const program = path.join(prefix, 'bin', name);
  const finished = path.join(prefix, 'finished');
  if (!fs.existsSync(finished) && onPath('micromamba')) {
    console.error(`Fetching ${name} from conda-forge into .cache/ ...`);
    fs.rmSync(prefix, { recursive: true, force: true });
    const args = ['create', '--yes', '--quiet', '--prefix', prefix, '--override-channels', '-c', 'conda-forge', spec];
    if (spawnSync('micromamba', args, { stdio: ['ignore', 2, 2] }).status === 0) fs.writeFileSync(finished, '');
  }
  return fs.existsSync(finished) ? program : undefined;
}

/** Electron's binary, downloaded if need be, or the reason why no window can open. */
export function findElectron({ needsDisplay = true } = {}) {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (needsDisplay && process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY)
    return { reason: 'there is no display' };
  // In a process of its own, since a failed download prints a stack trace.
  const { stdout, status } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: root,
    encoding: 'utf8',
  });
  const binary = stdout.trim().split('\n').pop();
  return status === 0 && fs.existsSync(binary) ? { binary } : { reason: "Electron's binary could not be downloaded" };
}
