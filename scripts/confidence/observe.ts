// Runs a labelled set's questions as far as the model of confidence, and notes which entries would be right.
import path from 'node:path';
import { located } from '../../electron/engine/app/evaluation/evaluate';
import { freshEvidence, readingsOf } from '../../electron/engine/app/find';
import { openFolder, type OpenFolder } from '../../electron/engine/app/open-folder';
import { configFrom } from '../../electron/engine/base/config';
import { inContext } from '../../electron/engine/evidence/look-up/weigh/entries';
import type { Observed } from '../../electron/engine/evidence/look-up/weigh/features';
import type { Measured } from '../../electron/engine/evidence/look-up/weigh/measure';
import { createModels, type Models } from '../../electron/engine/models/models';
import { openUserData } from '../../electron/engine/store/user-data';
import { fold } from '../../electron/engine/text/terms';
import type { LabelledQuestion } from '../../shared/contract/questions';
import { noteName } from '../../shared/note-name';
import type { LabelledSet } from './sets';

export interface Case {
  set: string;
  labels: LabelledQuestion;
  observed: Observed;
  /** For each entry. */
  isRight: boolean[];
}

/** An entry is shown under its note's name and its headings, so the answer may stand in those. */
function isAnswer(entry: Measured, { evidence, answers }: LabelledQuestion): boolean {
  const { start, end, candidate } = entry;
  const { passage } = candidate;
  const shown = fold(`${noteName(passage.path)} ${inContext(entry)}`);
  const holdsAnswer = answers.some((answer) => shown.includes(fold(answer)));
  return evidence.some((place) => {
    if (place.path !== passage.path) return false;
    // A labelled place is enough, since some sets word their answers freely.
    if (place.start === undefined || place.end === undefined) return holdsAnswer || answers.length === 0;
    return passage.start + start < place.end && passage.start + end > place.start;
  });
}

/** `env` says where the data and the models are kept, and `workers` is the folder of a build. */
export async function withFolder<T>(
  notes: string,
  env: NodeJS.ProcessEnv,
  workers: string,
  work: (open: OpenFolder, models: Models) => Promise<T>,
): Promise<T> {
  const config = configFrom(env, workers, 'command');
  const userData = openUserData(config.dataFolder);
  const shared = { ...config, preferences: userData.preferences, onChange: (): void => undefined };
  const models = createModels({ ...shared, onSettled: () => open.sync.indexer.update([]) });
  const open = openFolder({ ...shared, folder: path.resolve(notes), watch: false, models, onDamaged: shared.onChange });
  await open.sync.complete();
  const result = await work(open, models);
  await open.close();
  await models.close();
  userData.close();
  return result;
}

export function observe(set: LabelledSet, env: NodeJS.ProcessEnv, workers: string): Promise<Case[]> {
  return withFolder(set.notes, env, workers, (open, models) => casesOf(set, open, models));
}

async function casesOf(set: LabelledSet, open: OpenFolder, models: Models): Promise<Case[]> {
  const cases: Case[] = [];
  for (const labels of set.questions.map((question) => located(open.index, question))) {
    const question = { ...labels, within: [], now: set.now };
    const { plans } = await readingsOf(question, open.searcher, false);
    const { evidence } = await freshEvidence(open, models, plans, { within: [], limit: 20, weighs: true });
    if (evidence.kind !== 'passages' || !evidence.weighing) continue;
    const { observed } = evidence.weighing;
    if (observed.asked.keywords.length === 0) continue;
    cases.push({ set: set.name, labels, observed, isRight: observed.entries.map((entry) => isAnswer(entry, labels)) });
  }
  return cases;
}
