import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const root = path.join(import.meta.dirname, '..');
const LAYERS = 'app answer evidence plan search sync vectors store models notes text base'.split(' ');

/** Lints a made-up project in which each file imports one type, and gives the imports that are refused. */
function refusedAmong(imports) {
  const project = fs.mkdtempSync(path.join(os.tmpdir(), 'footnote-layers-'));
  onTestFinished(() => fs.rmSync(project, { recursive: true }));
  fs.copyFileSync(path.join(root, '.oxlintrc.json'), path.join(project, '.oxlintrc.json'));
  const fileOf = ({ folder }, i) => `electron/${folder}/case-${i}.ts`;
  for (const [i, it] of imports.entries()) {
    const file = path.join(project, fileOf(it, i));
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `import type { A } from '${it.from}';\nexport type B = A;\n`);
  }
  const oxlint = path.join(root, 'node_modules/oxlint/bin/oxlint');
  const { stdout } = spawnSync(process.execPath, [oxlint, '--format=json'], { cwd: project, encoding: 'utf8' });
  const faults = JSON.parse(stdout).diagnostics.filter(({ code }) => code.includes('no-restricted-imports'));
  const files = faults.map(({ filename }) => filename.replaceAll('\\', '/'));
  return imports.filter((it, i) => files.includes(fileOf(it, i)));
}

test('the engine holds its layers, its entrance and nothing else', () => {
  const names = fs.readdirSync(path.join(root, 'electron/engine')).filter((name) => !name.startsWith('.'));
  expect(names.sort()).toEqual([...LAYERS, 'create-engine.ts'].sort());
});

test('lint refuses every import from a higher layer, and none from a lower one', () => {
  const imports = LAYERS.flatMap((layer, i) =>
    LAYERS.flatMap((other, k) => [
      { folder: `engine/${layer}`, from: `../${other}/a`, isUpward: k < i },
      { folder: `engine/${layer}/inner`, from: `../../${other}/inner/a`, isUpward: k < i },
    ]),
  );
  expect(refusedAmong(imports)).toEqual(imports.filter(({ isUpward }) => isUpward));
});

test('lint keeps SQLite in the store, Electron out of the engine, and the engine behind its entrance', () => {
  const allowed = [
    { folder: 'engine/store', from: 'better-sqlite3' },
    { folder: 'hosts', from: '../engine/create-engine' },
    { folder: 'hosts/cli', from: '../../engine/create-engine' },
  ];
  const outsideStore = LAYERS.filter((layer) => layer !== 'store').map((layer) => `engine/${layer}`);
  const barred = [
    ...[...outsideStore, 'hosts', 'main', 'common'].map((folder) => ({ folder, from: 'better-sqlite3' })),
    ...LAYERS.flatMap((layer) =>
      ['electron', '../../hosts/mcp', '../create-engine'].map((from) => ({ folder: `engine/${layer}`, from })),
    ),
    { folder: 'hosts', from: '../engine/base/config' },
    { folder: 'main', from: '../engine/create-engine' },
    { folder: 'common', from: '../engine/base/digest' },
  ];
  expect(refusedAmong([...allowed, ...barred])).toEqual(barred);
});
