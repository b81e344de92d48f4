import fs from 'node:fs';
import { labelledQuestionSchema, type LabelledQuestion } from '../../../shared/contract';
import { counted } from '../../../shared/describe-work';
import { FootnoteError } from '../../../shared/errors';
import type { Evaluation } from '../../../shared/evaluation';
import { readJsonLines } from './json-lines';
import { createProgress } from './progress';
import { print, printJson } from './terminal';
import { withFolder } from './with-folder';

async function readQuestions(file: string): Promise<LabelledQuestion[]> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new FootnoteError('not-found', `Cannot open ${file}: there is no such file.`);
  const questions: LabelledQuestion[] = [];
  for await (const line of readJsonLines(fs.createReadStream(file), labelledQuestionSchema)) {
    if (line instanceof FootnoteError) throw new FootnoteError('bad-request', `${file}: ${line.message}`);
    questions.push(line);
  }
  if (questions.length === 0) throw new FootnoteError('bad-request', `${file} holds no questions.`);
  return questions;
}

function printEvaluation({ questions, models, retrieval }: Evaluation): void {
  const row = (cells: string[]): void =>
    print(
      cells
        .map((cell) => cell.padEnd(13))
        .join('')
        .trimEnd(),
    );
  print(`${counted(questions, 'question')} with evidence, using ${models.join(' and ') || 'no model'}.\n`);
  row(['', ...Object.keys(retrieval.full)]);
  for (const [stages, scores] of Object.entries(retrieval)) {
    row([stages, ...Object.values(scores).map((score: number | undefined) => score?.toFixed(3) ?? '-')]);
  }
}

export async function evalCommand(
  path: string,
  file: string,
  { json, now }: { json?: boolean; now?: number },
): Promise<void> {
  const questions = await readQuestions(file);
  await withFolder(path, async ({ call, folder }) => {
    const progress = createProgress(process.stderr);
    const onProgress = (done: number): void =>
      progress.show({ label: `Question ${done + 1} of ${questions.length}`, share: done / questions.length });
    const evaluation = await call('evaluate', { folder, questions, now }, { onProgress }).finally(progress.clear);
    (json ? printJson : printEvaluation)(evaluation);
  });
}
