// Behind every npm script: gets a current Node and the packages, then does the task.
import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { findElectron, fromCondaForge, onPath, root } from './programs.mjs';

const [task, ...args] = process.argv.slice(2);
const node = process.execPath;
const tool = (name, file) => path.join(root, 'node_modules', name, file);
const cli = path.join(root, 'out', 'cli.cjs');
// npm runs scripts in the project's folder, but paths in arguments are meant from where it was typed.
const typedIn = process.env.INIT_CWD ?? process.cwd();

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Runs a program to its end, passing signals on, and ends this one if it fails. */
async function run(program, programArgs, options) {
  const child = spawn(program, programArgs, { cwd: root, stdio: 'inherit', ...options });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('error', (error) => stop(`Could not run ${program}: ${error.message}`));
  const status = await new Promise((resolve) => child.on('exit', resolve));
  if (status !== 0) process.exit(status ?? 1);
}

function isNodeCurrent() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  return major > 22 || (major === 22 && minor >= 12);
}

function install(folder = root) {
  const stamp = path.join(folder, 'node_modules', '.installed');
  const lock = createHash('sha256')
    .update(fs.readFileSync(path.join(folder, 'package-lock.json')))
    .digest('hex');
  if (fs.existsSync(stamp) && fs.readFileSync(stamp, 'utf8') === lock) return;
  console.error('Installing packages...');
  const options = { cwd: folder, stdio: ['ignore', 2, 2], shell: true };
  if (
    spawnSync('npm ci --include=dev --ignore-scripts --global=false --dry-run=false --loglevel=error', options)
      .status !== 0
  )
    stop('The packages could not be installed.');
  fs.writeFileSync(stamp, lock);
}

const build = () => run(node, [path.join(root, 'scripts', 'build.mjs')]);

/** Runs Node, on a virtual screen where there is no real one. */
function runWithScreen(nodeArgs, options) {
  const needsScreen = process.platform === 'linux' && !process.env.DISPLAY && onPath('xvfb-run');
  return needsScreen
    ? run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', node, ...nodeArgs], options)
    : run(node, nodeArgs, options);
}

const tasks = {
  setup() {},
  build,
  async start() {
    await build();
    const { binary, flags, reason } = findElectron();
    if (binary) return run(binary, [root, ...flags, ...args], { cwd: typedIn });
    console.error(`Footnote opens in the browser instead of its own window, because ${reason}.`);
    return run(node, [cli, 'serve', ...args], { cwd: typedIn });
  },
  async test() {
    await build();
    return runWithScreen([tool('vitest', 'vitest.mjs'), 'run', ...args]);
  },
  async script(file = []) {
    await build();
    return run(node, [tool('tsx', 'dist/cli.mjs'), ...file, ...args], { cwd: typedIn });
  },
  fit: () =>
    run(node, [tool('tsx', 'dist/cli.mjs'), path.join(root, 'scripts', 'planner', 'write-weights.ts'), ...args]),
  'fit:confidence': () => tasks.script([path.join(root, 'scripts', 'confidence', 'write-weights.ts')]),
  'fit:figures': () => tasks.script([path.join(root, 'scripts', 'figures', 'write-weights.ts')]),
  'fit:check': () => tasks.script([path.join(root, 'scripts', 'check', 'write-weights.ts')]),
  eval: () => tasks.script([path.join(root, 'test', 'eval', 'sets.ts')]),
  async bench() {
    const folder = path.join(root, 'test', 'bench');
    install(folder);
    await build();
    return runWithScreen([tool('tsx', 'dist/cli.mjs'), path.join(folder, 'bench.ts'), ...args], { cwd: typedIn });
  },
  async dist() {
    await build();
    return run(node, [tool('electron-builder', 'cli.js'), '--publish=never', ...args]);
  },
  // npm runs this before it packs the project, or installs it from git.
  async prepare() {
    await build();
    // As a dependency, its install script would fail wherever NuGet is out of reach. So the package carries it.
    for (const part of ['package.json', 'README.md', 'dist', 'bin']) {
      fs.cpSync(tool('onnxruntime-node', part), path.join(root, 'out', 'node_modules', 'onnxruntime-node', part), {
        recursive: true,
      });
    }
  },
  format: () => run(node, [tool('prettier', 'bin/prettier.cjs'), '--log-level=warn', ...args, '.']),
  lint: () => run(node, [tool('oxlint', 'bin/oxlint'), '--type-aware', '--deny-warnings', ...args]),
  typecheck: () => run(node, [tool('typescript', 'bin/tsc')]),
};

if (isNodeCurrent()) {
  // npm has just installed the packages itself, unless it is packing a fresh clone.
  if (task !== 'prepare' || !fs.existsSync(tool('vite', ''))) install();
  await tasks[task]();
} else {
  const fetched = fromCondaForge('node', 'nodejs=24');
  if (!fetched) stop(`Footnote needs Node 22.12 or later, and this is ${process.version}. Install it from nodejs.org.`);
  const PATH = `${path.dirname(fetched)}${path.delimiter}${process.env.PATH}`;
  await run(fetched, [fileURLToPath(import.meta.url), task, ...args], {
    env: { ...process.env, PATH },
    cwd: process.cwd(),
  });
}
