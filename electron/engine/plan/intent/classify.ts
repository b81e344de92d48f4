import type { Operation } from '../../../../shared/computation';
import { softmax } from '../../base/softmax';
import type { FollowUpKind, QuestionKind, RequestKind } from '../../text/language-file';
import { statementFeatures } from '../../text/statement-features';
import fitted from './weights.json';

/** A logistic regression. Each feature has one weight for each kind, as a line of whole hundredths. */
export interface Classifier {
  kinds: string[];
  weights: Record<string, string>;
}

export type Chances<Kind extends string> = Record<Kind, number>;

export function classify({ kinds, weights }: Classifier, features: string[]): Chances<string> {
  const rows = features.flatMap((feature) => (Object.hasOwn(weights, feature) ? [weights[feature]?.split(' ')] : []));
  const scores = kinds.map((_, k) => rows.reduce((sum, row) => sum + Number(row?.[k]) / 100, 0));
  const chances = softmax(scores);
  return Object.fromEntries(kinds.map((kind, k) => [kind, chances[k] ?? 0]));
}

/** What kind of question it is. `npm run fit` writes the weights from the examples in the language files. */
export function questionChances(features: string[]): Chances<QuestionKind> {
  return classify(fitted.question, features) as Chances<QuestionKind>;
}

/** What piece of work it asks for, if any. */
export function requestChances(features: string[]): Chances<RequestKind | 'none'> {
  return classify(fitted.request, features) as Chances<RequestKind | 'none'>;
}

/** How it bears on the question before it. */
export function followUpChances(features: string[]): Chances<FollowUpKind | 'new'> {
  return classify(fitted.followUp, features) as Chances<FollowUpKind | 'new'>;
}

/** What it asks to have worked out, if anything. */
export function operationChances(features: string[]): Chances<Operation | 'none'> {
  return classify(fitted.operation, features) as Chances<Operation | 'none'>;
}

/** That a line of a note says that something is no longer as it was. */
export function changeChance(statement: string): number {
  return classify(fitted.statement, statementFeatures(statement))['change'] ?? 0;
}

/** That a sentence of a letter is only polite, and states nothing. */
export function courtesyChance(sentence: string): number {
  return classify(fitted.letter, statementFeatures(sentence))['courtesy'] ?? 0;
}

export function likeliest<Kind extends string>(chances: Chances<Kind>, among: readonly Kind[]): Kind {
  return among.reduce((best, kind) => (chances[kind] > chances[best] ? kind : best));
}
