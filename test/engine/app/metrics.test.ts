import { expect, test } from 'vitest';
import { ndcg, recallAt } from '../../../electron/engine/app/evaluation/metrics';

const at = (path, start, end) => ({ path, start, end });

test('recall cuts the last hit, and needs half of a span', () => {
  const hits = [at('a', 0, 60), at('b', 0, 100)];
  expect(recallAt(100, hits, [at('b', 30, 50)])).toBe(1);
  expect(recallAt(99, hits, [at('b', 30, 50), at('a', 0, 5)])).toBe(0.5);
  expect(recallAt(100, hits, [{ path: 'a' }])).toBeUndefined();
});

test('overlapping hits cover a character once', () => {
  expect(recallAt(1000, [at('a', 0, 40), at('a', 10, 40)], [at('a', 0, 100)])).toBe(0);
});

test('nDCG ranks each note by its first hit', () => {
  const hits = ['x', 'x', 'a', 'a'].map((path) => at(path, 0, 1));
  expect(ndcg(hits, [{ path: 'a' }])).toBeCloseTo(0.6309, 4);
  expect(ndcg(hits, [{ path: 'x' }, { path: 'b' }])).toBeCloseTo(0.6131, 4);
});
