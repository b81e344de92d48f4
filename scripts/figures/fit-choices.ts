// Fits a logistic model of a choice, so that as much chance as can be falls on the right options.
import { chancesAmong, type Features } from '../../electron/engine/base/choice';

export interface Choice {
  options: Features[];
  /** For each option. Several may be right. */
  isRight: boolean[];
}

const ROUNDS = 300;
const STEP = 0.7;

/** By AdaGrad on all the choices at once. `penalty` is the pull of every weight towards nothing. */
export function fitChoices(choices: Choice[], penalty: number): Features {
  const weights: Features = {};
  const squares: Features = {};
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, penalty * weight]));
    for (const { options, isRight } of choices) {
      const chances = chancesAmong(options, weights);
      const likelihood = chances.reduce((sum, chance, i) => sum + (isRight[i] ? chance : 0), 0);
      for (const [i, features] of options.entries()) {
        const error = chances[i] * (1 - Number(isRight[i]) / likelihood);
        if (Math.abs(error) < 1e-5) continue;
        for (const name in features) gradient[name] = (gradient[name] ?? 0) + error * features[name];
      }
    }
    for (const [name, slope] of Object.entries(gradient)) {
      squares[name] = (squares[name] ?? 0) + slope ** 2;
      weights[name] = (weights[name] ?? 0) - (STEP * slope) / Math.sqrt(squares[name] + 1);
    }
  }
  const names = Object.keys(weights).sort((a, b) => a.localeCompare(b, 'en'));
  return Object.fromEntries(names.map((name) => [name, Math.round(weights[name] * 100) / 100]));
}
