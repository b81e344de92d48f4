import { softmax } from '../../../base/softmax';
import { entryFeatures, questionFeatures, type Features, type Observed } from './features';
import fitted from './weights.json';

/**
 * One multinomial logistic regression chooses among a question's entries and two more outcomes: that the notes touch on
 * the subject and lack the answer, and that they have nothing on it. `npm run fit:confidence` writes the weights.
 */
export type Weights = Record<'entry' | 'missing' | 'unrelated', Features>;

/** There are weights for each set of built-in models that may be at hand. */
export type Profile = keyof typeof fitted;

export interface Chances {
  /** That each entry is the answer. */
  entries: number[];
  unrelated: number;
}

function scoreOf(features: Features, weights: Features): number {
  return Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);
}

export function chancesOf(observed: Observed, profile: Profile, weights: Weights = fitted[profile]): Chances {
  const question = questionFeatures(observed);
  const [unrelated = 0, , ...entries] = softmax([
    scoreOf(question, weights.unrelated),
    scoreOf(question, weights.missing),
    ...entryFeatures(observed).map((features) => scoreOf(features, weights.entry)),
  ]);
  return { entries, unrelated };
}
