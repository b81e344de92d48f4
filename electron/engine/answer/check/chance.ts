import fitted from './weights.json';

/** What was measured of a claim, by name. A sign that is absent counts as 0. */
export type Signs = Record<string, number>;

/** What read the claim: the entailment model, or nothing but a comparison of words. */
export type Reader = 'words' | 'model';

/** Logistic regressions that scripts/check fitted: whether a claim is backed, and whether it is on the subject asked. */
export const WEIGHTS: Record<'backed' | 'onSubject', Record<Reader, Signs>> = fitted;

/** Above 0, it is more likely than not. */
export function logOdds(weights: Signs, signs: Signs): number {
  return Object.entries(signs).reduce((sum, [name, value]) => sum + value * (weights[name] ?? 0), weights['bias'] ?? 0);
}
