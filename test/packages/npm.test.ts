// Slow, and it rebuilds out/, so it runs apart from the other tests. The git install takes the last commit.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { testEnv } from '../support/engine';
import { root, sampleNotes, tempFolder } from '../support/places';

const run = promisify(execFile);
// What npm set for this project must not help the install.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(?!config_(?:registry|cafile|userconfig))/i.test(name)),
);

async function packed() {
  const folder = tempFolder();
  await run('npm', ['pack', '--silent', '--pack-destination', folder], { cwd: root, env });
  return path.join(folder, fs.readdirSync(folder)[0]);
}

test.each([
  ['npm pack', packed],
  ['a git URL', () => `git+${pathToFileURL(root).href}`],
])('installed from %s, footnote ask answers', { timeout: 900_000 }, async (_, source) => {
  const folder = tempFolder({ 'package.json': '{}' });
  await run('npm', ['install', await source()], { cwd: folder, env });
  const args = ['ask', sampleNotes, 'What is the gate padlock code?', '--quotes', '--json'];
  const { stdout } = await run(path.join(folder, 'node_modules/.bin/footnote'), args, { env: await testEnv() });
  expect(JSON.parse(stdout)).toMatchObject({ status: 'answered', text: expect.stringContaining('7305'), notices: [] });
});
