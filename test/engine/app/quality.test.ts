import path from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../../support/cli';
import { testEnv } from '../../support/engine';
import { root, sampleNotes, tempFolder } from '../../support/places';

// Model-labelled, and worded unlike the notes.
const QUESTIONS = path.join(root, 'test/fixtures/sample-questions.jsonl');

test('quality on the sample notes holds', async () => {
  const { stdout } = await runCli(['eval', sampleNotes, QUESTIONS, '--json'], await testEnv());
  const { questions, retrieval, answers } = JSON.parse(stdout);
  expect(questions).toBe(30);
  expect(retrieval.full['recall@1000']).toBeGreaterThanOrEqual(0.93);
  expect(retrieval.full['nDCG@10']).toBeGreaterThanOrEqual(0.93);
  expect(retrieval.full['nDCG@10']).toBeGreaterThan(retrieval.keywords['nDCG@10']);
  expect(answers['off-topic refused']).toBe(1);
  expect(answers['answerable kept from a chat model']).toBeLessThan(0.05);
  expect(answers['answerable in sight']).toBeGreaterThan(0.85);
  // Where it is in doubt it says so, and every answer that it does give is right.
  expect(answers['answerable not sure']).toBeLessThan(0.35);
  expect(answers['quotes hold the answer'] + answers['answerable refused']).toBeCloseTo(1);
});

test.each([
  ['{"question":"a"}\n{"answers":[]}', 'Line 2: question'],
  ['{"question":"a","evidence":[{"path":"gone.md"}]}', 'gone.md, which is not a note'],
  ['', 'holds no questions'],
])('bad labels %j are refused with their cause', async (content, cause) => {
  const folder = tempFolder({ 'a.md': 'One.', 'q.jsonl': content });
  const result = await runCli(['eval', folder, path.join(folder, 'q.jsonl')], await testEnv());
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
});
