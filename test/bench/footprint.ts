import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UNLOAD_AFTER_MS } from '../../electron/engine/models/models';
import { printRow } from '../eval/workbench';
import { grownLibrary, realLibrary, realQuestions } from './libraries';
import { percent, withFootnote } from './measure';

const IDLE_SECONDS = 600;

/** Resident memory after each hundred questions, every one of which follows an edit. Every tenth is answered too. */
async function memoryOver(questions, { call, megabytes }, folder) {
  const [file, readings] = [path.join(folder, 'scratch.md'), []];
  await call('index');
  // Only the check of a claim loads the last of the default models.
  await call('evaluate', { claims: [{ claim: 'It rained.', passage: 'Rain all day.', label: 'supported' }] });
  for (const [i, question] of questions.entries()) {
    fs.writeFileSync(file, `Edit ${i}: ${question}`);
    await (i % 10 === 0 ? call('ask', { question, quotes: true }) : call('search', { question }));
    if (i % 100 === 99) readings.push(megabytes());
  }
  fs.rmSync(file);
  await sleep(UNLOAD_AFTER_MS + 30_000);
  return { readings, unloaded: megabytes() };
}

export async function memory({ reference, sizes }) {
  const real = await realLibrary(reference);
  for (const size of sizes) {
    const { folder, env } = await grownLibrary(real, size);
    const questions = realQuestions(reference, 1000);
    const { readings, unloaded } = await withFootnote(folder, env, (footnote) =>
      memoryOver(questions, footnote, folder),
    );
    printRow([
      `Memory after each 100 questions and edits, ${size.toLocaleString('en')} synthetic`,
      `${readings.join(', ')} MB`,
      `With the models unloaded ${unloaded} MB`,
      '',
    ]);
  }
}

export async function idle({ reference, sizes }) {
  const { folder, env } = await grownLibrary(await realLibrary(reference), sizes.at(-1));
  const seconds = await withFootnote(folder, env, async ({ call, cpuSeconds }) => {
    await call('index');
    await call('search', { question: 'anything' });
    await sleep(20_000);
    const before = cpuSeconds();
    await sleep(IDLE_SECONDS * 1000);
    return cpuSeconds() - before;
  });
  printRow([
    `Idle for ten minutes, ${sizes.at(-1).toLocaleString('en')} synthetic`,
    `${seconds} s of CPU`,
    'One core',
    percent(seconds / IDLE_SECONDS),
  ]);
}
