// The model of confidence. `npm run fit:confidence` writes its weights.
//
// It makes two kinds of choice, each a multinomial logistic regression. The first is among a question's entries and two
// more outcomes: that the notes touch on the subject and lack the answer, and that they have nothing on it. Then, if the
// question is about how things stand now, each entry either still holds or hands its chance on to a later one.
import { softmax } from '../../../base/softmax';
import { lastDayOf } from './asked';
import { dayOf } from './entries';
import { entryFeatures, questionFeatures, type Features, type Observed } from './features';
import { isLater } from './history';
import { holdingFeatures, updateFeatures } from './update-features';
import fitted from './weights.json';

export type Weights = Record<'entry' | 'missing' | 'unrelated' | 'holds' | 'update', Features>;

/** There are weights for each set of built-in models that may be at hand. */
export type Profile = keyof typeof fitted;
export const WEIGHTS: Record<Profile, Weights> = fitted;

/** One of the things to choose among. `entry` is the position of the entry that it leads to. */
export interface Option {
  part: keyof Weights;
  features: Features;
  entry?: number;
}

export interface Choices<T = Option> {
  first: T[];
  /** For each entry, oldest first: that it holds, and then each entry that may have outdated it. */
  successions: { entry: number; options: T[] }[];
}

export interface Chances {
  /** That each entry is the answer. */
  entries: number[];
  /** For each entry, the chance that it has taken over from each earlier one. */
  inherited: Map<number, number>[];
  unrelated: number;
}

export function choicesOf(observed: Observed): Choices {
  const { entries, asked } = observed;
  const question = questionFeatures(observed);
  const features = entryFeatures(observed);
  const first: Option[] = [
    { part: 'unrelated', features: question },
    { part: 'missing', features: question },
    ...features.map((own, entry): Option => ({ part: 'entry', features: own, entry })),
  ];
  if (!asked.plan.newest) return { first, successions: [] };

  const oldestFirst = [...entries.entries()].sort(([, a], [, b]) => dayOf(a).localeCompare(dayOf(b)));
  const successions = oldestFirst.map(([i, old]) => {
    const updates = entries.flatMap((other, j): Option[] =>
      isLater(other, old) && dayOf(other) <= lastDayOf(asked.plan)
        ? [{ part: 'update', features: updateFeatures(observed, features, i, j), entry: j }]
        : [],
    );
    const holds: Option = { part: 'holds', features: holdingFeatures(old, asked, features[i]), entry: i };
    return { entry: i, options: [holds, ...updates] };
  });
  return { first, successions };
}

function chancesAmong(options: Option[], weights: Weights): number[] {
  const scoreOf = ({ part, features }: Option): number =>
    Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[part][name] ?? 0), 0);
  return softmax(options.map(scoreOf));
}

export function chancesOf(observed: Observed, weights: Weights): Chances {
  const { first, successions } = choicesOf(observed);
  const [unrelated = 0, , ...entries] = chancesAmong(first, weights);
  const inherited = entries.map(() => new Map<number, number>());
  for (const { entry: old, options } of successions) {
    const chance = entries[old] ?? 0;
    const [holds = 1, ...outdates] = chancesAmong(options, weights);
    entries[old] = chance * holds;
    for (const [i, { entry = old }] of options.slice(1).entries()) {
      const handed = chance * (outdates[i] ?? 0);
      entries[entry] = (entries[entry] ?? 0) + handed;
      inherited[entry]?.set(old, handed);
    }
  }
  return { entries, inherited, unrelated };
}
