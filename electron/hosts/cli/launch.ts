import { spawn } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

// SQLite's binding crashes an older Node outright, so this runs before it is loaded.
const MIN_NODE = 22;
const program = path.join(__dirname, 'cli-program.cjs');
// Where a checkout keeps the Node that `npm start` fetched.
const fetchedNode = path.join(__dirname, '..', '.cache', 'node', 'bin', 'node');

if (Number.parseInt(process.versions.node) >= MIN_NODE) {
  createRequire(__filename)(program);
} else if (fs.existsSync(fetchedNode)) {
  runWith(fetchedNode);
} else {
  console.error(
    `footnote: Node ${MIN_NODE} or later is needed, and this is ${process.version}. Get it from nodejs.org.`,
  );
  process.exitCode = 1;
}

function runWith(node: string): void {
  const child = spawn(node, [program, ...process.argv.slice(2)], { stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  child.on('exit', (code) => process.exit(code ?? 1));
}
