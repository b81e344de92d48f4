// Fits the model of confidence: a multinomial logistic regression over each question's entries and two other outcomes.
import { softmax } from '../../electron/engine/base/softmax';
import type { Profile, Weights } from '../../electron/engine/evidence/look-up/weigh/confidence';
import {
  entryFeatures,
  questionFeatures,
  type Features,
  type Observed,
} from '../../electron/engine/evidence/look-up/weigh/features';
import type { Case } from './observe';

/** One outcome of a question: its features by their place among the weights, and whether it is a right one. */
interface Outcome {
  places: number[];
  values: number[];
  isRight: boolean;
}

const ROUNDS = 400;
const STEP = 0.6;
// The pull of every weight towards nothing, against the loss summed over the questions.
const PENALTY = 0.3;

/** What would have been observed with fewer of the built-in models. */
export function seenWith(profile: Profile, observed: Observed): Observed {
  if (profile === 'all models') return observed;
  const hasEmbedder = profile === 'embedder';
  return {
    ...observed,
    entries: observed.entries.map(({ candidate, likeness, ...entry }) => ({
      ...entry,
      relevance: undefined,
      reading: undefined,
      likeness: hasEmbedder ? likeness : undefined,
      candidate: hasEmbedder
        ? { ...candidate, relevance: undefined }
        : { ...candidate, relevance: undefined, similarity: undefined, score: candidate.keyword },
    })),
    kinships: observed.kinships.map((row) => row.map((it) => (hasEmbedder ? it : { ...it, meaning: 0 }))),
  };
}

/** By AdaGrad on all the questions at once, so that no random order comes into it. Any right entry will do. */
function descend(questions: Outcome[][], size: number): Float64Array {
  const weights = new Float64Array(size);
  const squares = new Float64Array(size);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map((weight) => PENALTY * weight);
    for (const outcomes of questions) {
      const chances = softmax(
        outcomes.map(({ places, values }) => values.reduce((sum, value, i) => sum + value * weights[places[i]], 0)),
      );
      const right = chances.reduce((sum, chance, i) => sum + (outcomes[i].isRight ? chance : 0), 0);
      for (const [i, { places, values, isRight }] of outcomes.entries()) {
        const error = chances[i] - (isRight ? chances[i] / right : 0);
        for (let j = 0; j < places.length; j++) gradient[places[j]] += error * values[j];
      }
    }
    for (let i = 0; i < size; i++) {
      squares[i] += gradient[i] ** 2;
      weights[i] -= (STEP * gradient[i]) / Math.sqrt(squares[i] + 1);
    }
  }
  return weights;
}

export function fit(cases: Case[], profile: Profile): Weights {
  const places = new Map<string, number>();
  function outcome(part: keyof Weights, features: Features, isRight: boolean): Outcome {
    const present = Object.entries(features).filter(([, value]) => value !== 0);
    const keys = present.map(([name]) => `${part}/${name}`);
    for (const key of keys) places.set(key, places.get(key) ?? places.size);
    return { places: keys.map((key) => places.get(key) ?? 0), values: present.map(([, value]) => value), isRight };
  }
  const questions = cases.map(({ labels, observed: all, isRight }) => {
    const observed = seenWith(profile, all);
    const isUnrelated = labels.kind === 'off-topic';
    return [
      outcome('unrelated', questionFeatures(observed), isUnrelated),
      outcome('missing', questionFeatures(observed), !isUnrelated && !isRight.includes(true)),
      ...entryFeatures(observed).map((features, i) => outcome('entry', features, isRight[i])),
    ];
  });

  const fitted = descend(questions, places.size);
  const weights: Weights = { entry: {}, missing: {}, unrelated: {} };
  for (const [key, place] of [...places].sort(([a], [b]) => a.localeCompare(b, 'en'))) {
    const [part, name] = key.split('/') as [keyof Weights, string];
    weights[part][name] = Math.round(fitted[place] * 100) / 100;
  }
  return weights;
}
