import fs from 'node:fs';
import { z } from 'zod';
import {
  labelledClaimSchema,
  labelledQuestionSchema,
  type LabelledClaim,
  type LabelledQuestion,
} from '../../../shared/contract/questions';
import { counted } from '../../../shared/describe-work';
import { FootnoteError } from '../../../shared/errors';
import type { Evaluation } from '../../../shared/evaluation';
import { validate } from '../../../shared/validate';
import { readJsonLines } from './json-lines';
import { createProgress } from './progress';
import { print, printJson, printTable } from './terminal';
import { withFolder } from './with-folder';

interface Labels {
  questions: LabelledQuestion[];
  claims: LabelledClaim[];
}

const labelSchema = z
  .looseObject({})
  .transform((line) => validate('claim' in line ? labelledClaimSchema : labelledQuestionSchema, line));

async function readLabels(file: string): Promise<Labels> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new FootnoteError('not-found', `Cannot open ${file}: there is no such file.`);
  const labels: Labels = { questions: [], claims: [] };
  for await (const line of readJsonLines(fs.createReadStream(file), labelSchema)) {
    if (line instanceof FootnoteError) throw new FootnoteError('bad-request', `${file}: ${line.message}`);
    if ('claim' in line) labels.claims.push(line);
    else labels.questions.push(line);
  }
  if (labels.questions.length + labels.claims.length === 0)
    throw new FootnoteError('bad-request', `${file} holds no questions.`);
  return labels;
}

function printEvaluation({ questions, models, retrieval, answers, checks }: Evaluation): void {
  const figure = (score: number | undefined): string => score?.toFixed(3) ?? '-';
  print(`Models: ${models.join(', ') || 'none'}\n`);
  if (questions > 0) {
    const rows = Object.entries(retrieval).map(([stages, scores]) => [stages, ...Object.values(scores).map(figure)]);
    printTable([[counted(questions, 'question'), ...Object.keys(retrieval.full)], ...rows]);
    print('');
  }
  printTable(Object.entries({ ...answers, ...checks }).map(([name, score]) => [name, figure(score)]));
}

export async function evalCommand(
  path: string,
  file: string,
  { json, now }: { json?: boolean; now?: number },
): Promise<void> {
  const labels = await readLabels(file);
  const total = labels.questions.length + labels.claims.length;
  await withFolder(path, async ({ call, folder }) => {
    const progress = createProgress(process.stderr);
    const onProgress = (done: number): void =>
      progress.show({ label: `Scoring ${done + 1} of ${total}`, share: done / total });
    const evaluation = await call('evaluate', { folder, ...labels, now }, { onProgress }).finally(progress.clear);
    (json ? printJson : printEvaluation)(evaluation);
  });
}
