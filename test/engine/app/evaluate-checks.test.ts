import { expect, test } from 'vitest';
import { evaluateChecks } from '../../../electron/engine/app/evaluation/evaluate-checks';

const passage = 'Theo pays a rent of 900 euros.';
const TRUE = { claim: passage, passage, label: 'supported' };
const scoresWith = (wrong) =>
  evaluateChecks([TRUE, { passage, label: 'not_supported', ...wrong }], undefined, () => {});

test('a false claim that is marked counts as caught', async () => {
  expect(await scoresWith({ claim: 'Theo pays a rent of 700 euros.' })).toEqual({
    'balanced accuracy': 1,
    'supported claims flagged': 0,
    'altered claims flagged': 1,
  });
});

test('a false claim that is left unchecked does not', async () => {
  expect(await scoresWith({ claim: 'The notes do not give the rent.' })).toMatchObject({ 'balanced accuracy': 0.5 });
});

test('a claim that comes with its question is judged as the answer to it', async () => {
  const scores = await scoresWith({ claim: passage, question: 'What rent does Marek pay?' });
  expect(scores).toMatchObject({ 'balanced accuracy': 1 });
});
