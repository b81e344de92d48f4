import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { configFrom } from '../../electron/engine/base/config';
import { createEngine } from '../../electron/engine/create-engine';
import { labelledQuestionSchema } from '../../shared/contract/questions';
import { defaultSettings } from '../../shared/settings';
import { modelsFolder } from '../support/fetch-models';

const root = path.join(import.meta.dirname, '../..');
// Notes and indexes are kept between runs, since embedding is most of the time.
export const bench = path.join(root, '.cache/eval');

export function readJsonLines(file) {
  return fs
    .readFileSync(file, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function labelledIn(setFolder, file = 'questions.jsonl') {
  return readJsonLines(path.join(setFolder, file)).map((line) => labelledQuestionSchema.parse(line));
}

/** Some of them, evenly spread. */
export function spreadOver(all, most) {
  const count = Math.min(all.length, most);
  return Array.from({ length: count }, (_, i) => all[Math.floor((i * all.length) / count)]);
}

/** The moment at which a set's questions are asked, since they speak of "last week". */
export function nowFor(setFolder) {
  return Date.parse(path.basename(setFolder) === 'lifelog' ? '2023-01-01T12:00' : '2026-12-26T12:00');
}

/** The folder of a set's notes, which come as an archive or as they are. */
export function unpack(setFolder) {
  if (fs.existsSync(path.join(setFolder, 'notes'))) return path.resolve(setFolder, 'notes');
  const target = path.join(bench, 'notes', path.basename(setFolder));
  if (!fs.existsSync(target)) {
    fs.mkdirSync(target, { recursive: true });
    execFileSync('tar', ['-xzf', path.join(setFolder, 'notes.tar.gz'), '-C', target]);
  }
  return path.join(target, 'notes');
}

/** Does the work on an engine with these settings and the folder indexed. */
export async function withEngine(notes, changes, work) {
  const variant = Object.entries(changes).flat().join('-') || 'defaults';
  const env = { ...process.env, FOOTNOTE_DATA: path.join(bench, variant), FOOTNOTE_MODELS: modelsFolder };
  const { call, close } = createEngine(configFrom(env, path.join(root, 'out'), 'command'));
  try {
    await call('updateSettings', { ...defaultSettings, ...changes });
    const folder = await call('openFolder', { path: notes });
    for (const notice of (await call('index', { folder })).notices) console.error(notice);
    return await work(call, folder);
  } finally {
    await close();
  }
}

export function printRow(cells) {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHeader(cells) {
  printRow(cells);
  printRow(cells.map(() => '---'));
}
