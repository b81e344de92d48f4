// Fits the check's weights to labelled claims, writes them, and prints how they do on claims that were left out.
// Usage: npm run script -- scripts/check/write-weights.ts <folder with wice.jsonl and scifact.jsonl>
import fs from 'node:fs';
import path from 'node:path';
import type { Reader } from '../../electron/engine/answer/check/chance';
import { checkClaim } from '../../electron/engine/answer/check/check-claim';
import type { Checkers } from '../../electron/engine/answer/check/entailment';
import { subjectSigns } from '../../electron/engine/answer/check/subject';
import { judgeClaim } from '../../electron/engine/answer/check/verdict';
import { sourceOf } from '../../electron/engine/app/evaluation/evaluate-checks';
import { claimKeys } from '../../electron/engine/text/claim-keys';
import type { LabelledClaim } from '../../shared/contract/questions';
import { readJsonLines } from '../../test/eval/workbench';
import { cachedChecker } from './cached-checker';
import { crossValidate, fit, type Example } from './fit';

const [support] = process.argv.slice(2);
if (!support) throw new Error('Name the folder that holds wice.jsonl and scifact.jsonl.');
const root = path.join(import.meta.dirname, '../..');

// Most answers that their sources back are on the subject too, so a false alarm there is the worse mistake.
const ON_SUBJECT_WEIGHT = 3;
// The multilingual model is slow, and reads only every so many of the English claims.
const MULTILINGUAL_STRIDE = 4;

function read(folder: string, set: string): (LabelledClaim & { set: string })[] {
  return readJsonLines(path.join(folder, `${set}.jsonl`)).map((claim) => ({ ...claim, set }));
}
const [wice, scifact] = [read(support, 'wice'), read(support, 'scifact')];
const personal = read(path.join(root, 'test/fixtures'), 'claims');
const asked = read(path.join(root, 'test/fixtures'), 'claims-with-questions');

async function backedExample({ set, claim, passage, label }, checkers?: Checkers): Promise<Example> {
  const verdict = await judgeClaim(claim, [sourceOf(passage)], { hints: [], checkers });
  const isMarked = verdict.support === 'unsupported';
  // A claim too short for the model is weighed by its words, and has no part in fitting the model's weights.
  const signs = checkers && verdict.weighed?.reader === 'words' ? undefined : verdict.weighed?.signs;
  return { set, passage, isTrue: label === 'supported', signs, isMarked };
}

async function subjectExample({ set, question, claim, passage, label }, checkers?: Checkers): Promise<Example> {
  const sources = [sourceOf(passage)];
  const sentence = await checkClaim({ lead: '', text: claim, numbers: [1] }, sources, { hints: claimKeys(question) });
  const weighed = await subjectSigns(question, [sentence], sources, checkers);
  return { set, passage, isTrue: label === 'supported', signs: weighed?.signs, isMarked: false };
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

const readers: Record<Reader, { checkers?: Checkers; claims: typeof wice }> = {
  words: { claims: [...personal, ...wice, ...scifact] },
  english: { checkers: cachedChecker(false), claims: [...personal, ...wice, ...scifact] },
  multilingual: {
    checkers: cachedChecker(true),
    claims: [...personal, ...wice.filter((_, i) => i % MULTILINGUAL_STRIDE === 0)],
  },
};
const weights = { backed: {}, onSubject: {} };
for (const [reader, { checkers, claims }] of Object.entries(readers)) {
  const [backed, onSubject]: Example[][] = [[], []];
  for (const claim of claims) backed.push(await backedExample(claim, checkers));
  for (const claim of asked) onSubject.push(await subjectExample(claim, checkers));
  weights.backed[reader] = fit(backed, 1);
  weights.onSubject[reader] = fit(onSubject, ON_SUBJECT_WEIGHT);
  report(reader, [...crossValidate(backed, 1), ...crossValidate(onSubject, ON_SUBJECT_WEIGHT)]);
}
fs.writeFileSync(path.join(root, 'electron/engine/answer/check/weights.json'), `${JSON.stringify(weights, null, 2)}\n`);
