import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CORES } from '../../electron/engine/models/lanes';
import { embeddedText } from '../../electron/engine/notes/passages/passage';
import { printRow } from '../eval/workbench';
import { query } from '../support/index-file';
import {
  apart,
  emptied,
  envFor,
  kept,
  median,
  percent,
  root,
  shown,
  timed,
  timedEach,
  times,
  unpacked,
  withFootnote,
} from './measure';

const filesOf = (notes) =>
  fs
    .readdirSync(notes, { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .sort((a, b) => a.localeCompare(b));
const fullIndex = (notes, env) =>
  withFootnote(notes, env, async ({ call, elapsed }) => (await call('index'), elapsed()));

/** Each asks for one note by its title. */
function questionsOn(notes, count) {
  const files = filesOf(notes);
  return Array.from({ length: count }, (_, i) => files[Math.floor(((i + 0.5) * files.length) / count)]).map((file) => ({
    file,
    question: `How do I ${path.basename(file, '.md').replaceAll('-', ' ')}?`,
  }));
}

async function whileIndexing({ call, until, elapsed }, questions) {
  // Only once every note is read, so that the figure holds for any question.
  await until('embedding');
  const [{ question, file }] = questions;
  const { sources, nearest } = await call('ask', { question, quotes: true });
  // Under "not sure" there are no sources, and the note has to be the closest.
  const offered = sources.length > 0 ? sources : nearest.slice(0, 1);
  if (!offered.some((source) => source.path === file)) throw new Error(`The first answer missed ${file}.`);
  const first = elapsed();
  const waits = [];
  for (const asked of questions) {
    await sleep(500);
    waits.push((await timed(() => call('search', asked))).ms);
  }
  return { first, busy: median(waits) };
}

async function whenIndexed({ call, until, elapsed }, notes, questions) {
  await until('idle');
  const start = elapsed();
  await call('index');
  const ready = elapsed();
  const idle = (await timedEach(questions, (asked) => call('search', asked))).ms;
  const embedded = [];
  const appended = await timedEach(questions.slice(0, 5), async ({ file }) => {
    const before = (await call('index')).embedded;
    const began = performance.now();
    fs.appendFileSync(path.join(notes, file), `\nThe quokka hid ${embedded.length + 7001} marbles.\n`);
    const question = `quokka ${embedded.length + 7001}`;
    while (!(await call('quickSearch', { question })).matches[0]?.text.includes(question.slice(-4))) await sleep(10);
    const ms = performance.now() - began;
    embedded.push((await call('index')).embedded - before);
    return ms;
  });
  return { start, ready, idle, found: median(appended.results), embedded: Math.max(...embedded) };
}

/** The machine's speed drifts, so each index is held against the bare model's run just after it. */
async function againstBare(notes) {
  const env = envFor(emptied(kept('limit', 'data')));
  const full = await fullIndex(notes, env);
  const passages = query({ env, folder: fs.realpathSync(notes) }, 'SELECT context, text FROM passages');
  const texts = [...new Set(passages.map(embeddedText))];
  const shares = Array.from({ length: CORES }, (_, core) => texts.filter((__, i) => i % CORES === core));
  const perCore = await Promise.all(shares.map((share) => apart('bare-model', 'run', share)));
  return { full, bare: perCore.reduce((a, b) => a + b) / CORES };
}

export async function limit({ reference, runs }) {
  const notes = unpacked(path.join(reference, 'notes/til.tar.gz'), kept('limit', 'all'));
  const { results } = await timedEach(Array(2 * runs + 1).fill(notes), againstBare);
  const shares = results.map(({ full, bare }) => bare / full);
  printRow([
    'Full index',
    shown(median(results.map(({ full }) => full))),
    `The bare model ${shown(median(results.map(({ bare }) => bare)))}`,
    `${percent(median(shares))}, from ${percent(Math.min(...shares))} to ${percent(Math.max(...shares))}`,
  ]);
}

async function oneRun(archive) {
  const notes = unpacked(archive, path.join(emptied(kept('indexing')), 'all'));
  const fresh = (name) => envFor(kept('indexing', name));
  const questions = questionsOn(notes, 15);
  const env = fresh('full');
  const full = await fullIndex(notes, env);

  const command = () =>
    execFileSync(process.execPath, [path.join(root, 'out/cli.cjs'), 'index', notes], { env, stdio: 'ignore' });
  const { ms: unchanged } = await timedEach([1, 2, 3, 4, 5], command);

  const { ms: peer } = await apart('langchain', 'run', notes, []);

  const tenthFolder = kept('indexing', 'tenth');
  for (const file of filesOf(notes).filter((_, i) => i % 10 === 0))
    fs.cpSync(path.join(notes, file), path.join(tenthFolder, file));
  const tenth = await fullIndex(tenthFolder, fresh('tenth-data'));
  const early = await withFootnote(notes, fresh('early'), (footnote) => whileIndexing(footnote, questions));
  return {
    full,
    unchanged,
    peer,
    tenth,
    ...early,
    ...(await withFootnote(notes, env, (footnote) => whenIndexed(footnote, notes, questions))),
  };
}

export async function indexing({ reference, runs }) {
  const { results } = await timedEach(Array(runs).fill(path.join(reference, 'notes/til.tar.gz')), oneRun);
  const of = (name) => median(results.map((result) => result[name]));
  printRow(['Full index', shown(of('full')), `LangChain.js ${shown(of('peer'))}`, times(of('peer') / of('full'))]);

  printRow([
    'First useful answer',
    shown(of('first')),
    `LangChain.js ${shown(of('peer'))}`,
    times(of('peer') / of('first')),
  ]);
  printRow([
    'footnote index with nothing changed, whole process',
    shown(of('unchanged')),
    'A full index',
    percent(of('unchanged') / of('full')),
  ]);
  printRow([
    'Start with nothing changed, until up to date',
    shown(of('start')),
    'A full index',
    percent(of('start') / of('full')),
  ]);
  printRow([
    '... until the models are loaded too',
    shown(of('ready')),
    'A full index',
    percent(of('ready') / of('full')),
  ]);
  printRow([
    'An appended line, until it is found',
    shown(of('found')),
    `Most passages embedded: ${of('embedded')}`,
    '',
  ]);
  printRow(['A search during indexing', shown(of('busy')), `Idle ${shown(of('idle'))}`, '']);
  printRow([
    'Ten times the notes',
    shown(of('full')),
    `A tenth ${shown(of('tenth'))}`,
    times(of('full') / of('tenth')),
  ]);
}
