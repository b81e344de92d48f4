// A small logistic regression, and its score on examples that it was not fitted on.
import { logOdds, type Signs } from '../../electron/engine/answer/check/chance';

export interface Example {
  set: string;
  /** Examples of one passage are left out together. */
  passage: string;
  isTrue: boolean;
  /** Absent where a rule decided before anything was weighed. */
  signs?: Signs;
  /** What that rule decided. */
  isMarked: boolean;
}

const ROUNDS = 500;
const STEP = 0.5;
// The pull of every weight towards nothing, against a loss that is a mean over the examples.
const PENALTY = 0.0005;
const FOLDS = 5;

/** Each set counts the same, and within it the true examples count `trueWeight` times as much as the false ones. */
export function fit(examples: Example[], trueWeight: number): Signs {
  const groups = [...Map.groupBy(examples, ({ set, isTrue }) => `${set} ${isTrue}`).values()];
  const rows = groups.flatMap((group) =>
    group.flatMap(({ signs, isTrue }) =>
      signs ? { signs, isTrue, weight: (isTrue ? trueWeight : 1) / group.length / groups.length } : [],
    ),
  );
  const names = ['bias', ...new Set(rows.flatMap(({ signs }) => Object.keys(signs)))];
  const weights = Object.fromEntries(names.map((name) => [name, 0]));
  const squares = { ...weights };
  // AdaGrad on the whole set at once, so that no random order comes into it.
  for (let round = 0; round < ROUNDS; round++) {
    const errors = rows.map(
      (row) => row.weight * (1 / (1 + Math.exp(-logOdds(weights, row.signs))) - Number(row.isTrue)),
    );
    for (const name of names) {
      const pull = name === 'bias' ? 0 : PENALTY * weights[name];
      const gradient = rows.reduce((sum, { signs }, i) => sum + errors[i] * (name === 'bias' ? 1 : signs[name]), pull);
      squares[name] += gradient ** 2;
      weights[name] -= (STEP * gradient) / Math.sqrt(squares[name] + 1e-9);
    }
  }
  return Object.fromEntries(names.map((name) => [name, Number(weights[name].toFixed(2))]));
}

export function markedBy(weights: Signs, examples: Example[]): Example[] {
  return examples.map((it) => (it.signs ? { ...it, isMarked: logOdds(weights, it.signs) <= 0 } : it));
}

/** The examples, each marked or not by weights that were fitted without its passage. */
export function crossValidate(examples: Example[], trueWeight: number): Example[] {
  const passages = [...new Set(examples.map(({ passage }) => passage))];
  const folds = Map.groupBy(examples, ({ passage }) => passages.indexOf(passage) % FOLDS);
  return [...folds.values()].flatMap((fold) => {
    const others = examples.filter((example) => !fold.includes(example));
    return markedBy(fit(others, trueWeight), fold);
  });
}
