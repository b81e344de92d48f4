// Fits the check's weights to labelled claims, writes them, and prints how they do on claims that were left out.
// Usage: npm run fit:check -- <sets folder>
import fs from 'node:fs';
import path from 'node:path';
import type { Reader } from '../../electron/engine/answer/check/chance';
import { checkClaim } from '../../electron/engine/answer/check/check-claim';
import { subjectSigns } from '../../electron/engine/answer/check/subject';
import { judgeClaim } from '../../electron/engine/answer/check/verdict';
import { sourceOf } from '../../electron/engine/app/evaluation/evaluate-checks';
import type { PairJudge } from '../../electron/engine/models/models';
import { claimKeys } from '../../electron/engine/text/claim-keys';
import type { LabelledClaim } from '../../shared/contract/questions';
import { readJsonLines, unpack } from '../../test/eval/workbench';
import { cachedChecker } from './cached-checker';
import { crossValidate, fit, markedBy, type Example } from './fit';
import { personalAnswers, type Answered } from './personal-answers';

const [sets] = process.argv.slice(2);
if (!sets) throw new Error('Name the folder of labelled sets.');
const root = path.join(import.meta.dirname, '../..');

// Most answers that their sources back are on the subject too, so a false alarm there is the worse mistake.
const ON_SUBJECT_WEIGHT = 3;

function read(folder: string, set: string): (LabelledClaim & { set: string })[] {
  return readJsonLines(path.join(folder, `${set}.jsonl`)).map((claim) => ({ ...claim, set }));
}
const support = path.join(sets, 'support');
const [wice, scifact] = [read(support, 'wice'), read(support, 'scifact')];
const personal = read(path.join(root, 'test/fixtures'), 'claims');
const asked = await Promise.all(read(path.join(root, 'test/fixtures'), 'claims-with-questions').map(answerOf));
const people = path.join(root, 'test/fixtures/personal');
const answered = ['engineer', 'teacher'].flatMap((name) =>
  personalAnswers(path.join(people, name, 'notes'), path.join(people, name, 'questions.jsonl')),
);
// Nothing is fitted on this set.
const household = personalAnswers(unpack(path.join(sets, 'household')), path.join(sets, 'household/questions.jsonl'));

async function backedExample({ set, claim, passage, label }, entails?: PairJudge): Promise<Example> {
  const verdict = await judgeClaim(claim, [sourceOf(passage)], { hints: [], entails });
  const isMarked = verdict.support === 'unsupported';
  // A claim that the model cannot read is weighed by its words, and has no part in fitting the model's weights.
  const signs = entails && verdict.weighed?.reader === 'words' ? undefined : verdict.weighed?.signs;
  return { set, passage, isTrue: label === 'supported', signs, isMarked };
}

async function answerOf({ question, claim, passage, label }: LabelledClaim): Promise<Answered> {
  const source = sourceOf(passage);
  const sentence = await checkClaim({ lead: '', text: claim, numbers: [1] }, [source], { hints: claimKeys(question) });
  return { question, sentence, source, isOnSubject: label === 'supported' };
}

async function subjectExamples(set: string, answers: Answered[], entails?: PairJudge): Promise<Example[]> {
  const examples: Example[] = [];
  for (const { question, sentence, source, isOnSubject } of answers) {
    const weighed = await subjectSigns(question, [sentence], [source], entails);
    const signs = entails && weighed?.reader === 'words' ? undefined : weighed?.signs;
    examples.push({ set, passage: source.path || source.text, isTrue: isOnSubject, signs, isMarked: false });
  }
  return examples;
}

function report(title: string, examples: Example[]): void {
  for (const [set, all] of Map.groupBy(examples, (example) => example.set)) {
    const [ofTrue, ofFalse] = [true, false].map((isTrue) => {
      const some = all.filter((example) => example.isTrue === isTrue);
      return some.filter(({ isMarked }) => isMarked).length / some.length;
    });
    const balanced = ((1 - ofTrue + ofFalse) / 2).toFixed(3);
    console.log(`${title}, ${set} (${all.length}): balanced accuracy ${balanced}, true marked ${ofTrue.toFixed(2)}`);
  }
}

const claims = [...personal, ...wice, ...scifact];
const readers: Record<Reader, PairJudge | undefined> = { words: undefined, model: cachedChecker() };
const weights = { backed: {}, onSubject: {} };
for (const [reader, entails] of Object.entries(readers)) {
  const backed: Example[] = [];
  for (const claim of claims) backed.push(await backedExample(claim, entails));
  const onSubject = [
    ...(await subjectExamples('claims-with-questions', asked, entails)),
    ...(await subjectExamples('personal', answered, entails)),
  ];
  weights.backed[reader] = fit(backed, 1);
  weights.onSubject[reader] = fit(onSubject, ON_SUBJECT_WEIGHT);
  report(reader, [...crossValidate(backed, 1), ...crossValidate(onSubject, ON_SUBJECT_WEIGHT)]);
  report(reader, markedBy(weights.onSubject[reader], await subjectExamples('household', household, entails)));
}
fs.writeFileSync(path.join(root, 'electron/engine/answer/check/weights.json'), `${JSON.stringify(weights, null, 2)}\n`);
