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

// Each kernel setting with the value at which Chromium cannot make its sandbox from user namespaces.
const DENYING_SETTINGS = {
  'kernel/apparmor_restrict_unprivileged_userns': '1',
  'kernel/unprivileged_userns_clone': '0',
  'user/max_user_namespaces': '0',
};
const SET_USER_ID = 0o4000;

function deniesNamespaces() {
  return Object.entries(DENYING_SETTINGS).some(([name, value]) => {
    const file = `/proc/sys/${name}`;
    return fs.existsSync(file) && fs.readFileSync(file, 'utf8').trim() === value;
  });
}

/** The `flags` that Electron needs for its sandbox, or the `reason` why it would abort, as on Ubuntu 24.04. */
export function sandboxFor({ isRoot, namespacesDenied, helper, helperStats }) {
  // Chromium refuses to start its sandbox as root.
  if (isRoot) return { flags: ['--no-sandbox'] };
  const helperWorks = helperStats?.uid === 0 && (helperStats.mode & SET_USER_ID) !== 0;
  if (!namespacesDenied || helperWorks) return { flags: [] };
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`;
  const repair = `sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`;
  return { reason: `this system does not let Electron start its sandbox (to repair that, run: ${repair})` };
}

/** Electron's `binary`, downloaded if need be, with the `flags` to start it. Or the `reason` why no window can open. */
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
  if (status !== 0 || !fs.existsSync(binary)) return { reason: "Electron's binary could not be downloaded" };
  const helper = path.join(path.dirname(binary), 'chrome-sandbox');
  const sandbox = sandboxFor({
    isRoot: process.getuid?.() === 0,
    namespacesDenied: deniesNamespaces(),
    helper,
    helperStats: fs.statSync(helper, { throwIfNoEntry: false }),
  });
  return sandbox.reason ? sandbox : { binary, ...sandbox };
}
