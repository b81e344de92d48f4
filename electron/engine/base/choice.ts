import { softmax } from './softmax';

/** Numbers by name: what is known of an option, or the weight that a fitted model gives each. */
export type Features = Record<string, number>;

/** The chance of each option being the right one, by a logistic model. */
export function chancesAmong(options: Features[], weights: Features): number[] {
  const scoreOf = (features: Features): number =>
    Object.entries(features).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), 0);
  return softmax(options.map(scoreOf));
}
