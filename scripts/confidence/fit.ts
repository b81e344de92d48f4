// Fits the model of confidence, so that as much chance as can be ends on a right outcome.
import { softmax } from '../../electron/engine/base/softmax';
import {
  choicesOf,
  type Choices,
  type Option,
  type Profile,
  type Weights,
} from '../../electron/engine/evidence/look-up/weigh/confidence';
import type { Observed } from '../../electron/engine/evidence/look-up/weigh/features';
import type { Case } from './observe';

/** An option with its features by their place among the weights. */
interface Packed extends Omit<Option, 'features'> {
  places: number[];
  values: number[];
}

interface Question extends Choices<Packed> {
  /** For each entry. */
  isRight: boolean[];
  /** The right outcome where no entry is. */
  otherwise?: 'missing' | 'unrelated';
}

const ROUNDS = 250;
const STEP = 0.6;
// The pull of every weight towards nothing, against the loss summed over the questions.
const PENALTY = 0.3;

/** What would have been observed with fewer of the built-in models. */
function seenWith(profile: Profile, observed: Observed): Observed {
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

function chancesAmong(options: Packed[], weights: Float64Array): number[] {
  const scoreOf = ({ places, values }: Packed): number =>
    values.reduce((sum, value, i) => sum + value * weights[places[i]], 0);
  return softmax(options.map(scoreOf));
}

const weightedSum = (chances: number[], worths: number[]): number =>
  chances.reduce((sum, chance, i) => sum + chance * worths[i], 0);

/** Adds the gradient of one question's log loss. An option's worth is the chance that it leads to a right outcome. */
function addGradient(
  { first, successions, isRight, otherwise }: Question,
  weights: Float64Array,
  gradient: Float64Array,
): void {
  // From the newest entry back, since an entry's worth depends on that of the later ones.
  const worthOf = isRight.map(Number);
  const steps = successions.toReversed().map(({ entry, options }) => {
    const chances = chancesAmong(options, weights);
    const worths = options.map((option) => worthOf[option.entry]);
    worthOf[entry] = weightedSum(chances, worths);
    return { entry, options, chances, worths };
  });
  const chances = chancesAmong(first, weights);
  const worths = first.map(({ part, entry }) => (entry === undefined ? Number(part === otherwise) : worthOf[entry]));
  const likelihood = weightedSum(chances, worths);

  /** `reached` is the chance that this choice is made at all. */
  function addChoice(choice: { options: Packed[]; chances: number[]; worths: number[] }, reached: number): void {
    const mean = weightedSum(choice.chances, choice.worths);
    for (const [i, { places, values }] of choice.options.entries()) {
      const error = (reached * choice.chances[i] * (mean - choice.worths[i])) / likelihood;
      for (let j = 0; j < places.length; j++) gradient[places[j]] += error * values[j];
    }
  }
  addChoice({ options: first, chances, worths }, 1);
  const reached = chances.filter((_, i) => first[i].entry !== undefined);
  for (const step of steps.toReversed()) {
    const own = reached[step.entry];
    addChoice(step, own);
    for (const [i, { entry }] of step.options.entries()) reached[entry] += own * step.chances[i];
  }
}

/** By AdaGrad on all the questions at once, so that no random order comes into it. */
function descend(questions: Question[], size: number): Float64Array {
  const weights = new Float64Array(size);
  const squares = new Float64Array(size);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map((weight) => PENALTY * weight);
    for (const question of questions) addGradient(question, weights, gradient);
    for (let i = 0; i < size; i++) {
      squares[i] += gradient[i] ** 2;
      weights[i] -= (STEP * gradient[i]) / Math.sqrt(squares[i] + 1);
    }
  }
  return weights;
}

export function fit(cases: Case[], profile: Profile): Weights {
  const places = new Map<string, number>();
  function packed({ features, ...option }: Option): Packed {
    const present = Object.entries(features).filter(([, value]) => value !== 0);
    const keys = present.map(([name]) => `${option.part}/${name}`);
    for (const key of keys) places.set(key, places.get(key) ?? places.size);
    return { ...option, places: keys.map((key) => places.get(key) ?? 0), values: present.map(([, value]) => value) };
  }
  const questions = cases.map(({ labels, observed, isRight }): Question => {
    const { first, successions } = choicesOf(seenWith(profile, observed));
    const otherwise = labels.kind === 'off-topic' ? 'unrelated' : 'missing';
    const isAnswered = isRight.includes(true);
    return {
      first: first.map(packed),
      // Without a right entry, it makes no difference which one outdates which.
      successions: isAnswered ? successions.map(({ entry, options }) => ({ entry, options: options.map(packed) })) : [],
      isRight,
      otherwise: isAnswered ? undefined : otherwise,
    };
  });

  const fitted = descend(questions, places.size);
  const weights: Weights = { entry: {}, missing: {}, unrelated: {}, holds: {}, update: {} };
  for (const [key, place] of [...places].sort(([a], [b]) => a.localeCompare(b, 'en'))) {
    const [part, name] = key.split('/') as [keyof Weights, string];
    weights[part][name] = Math.round(fitted[place] * 100) / 100;
  }
  return weights;
}
