import { allOf, anyOf, not, type Filter } from '../../../../shared/filter';
import { anyHas, has, type Token } from '../tokens';

/** Words of a question, and the condition that they stand for. */
export interface Match {
  tokens: Token[];
  filter: Filter;
  /** What the words mean after "not", where that is not simply the opposite. */
  negated?: Filter;
}

const startOf = ({ tokens }: Match): number => tokens[0]?.start ?? 0;

export function unmatched(tokens: Token[], matches: Pick<Match, 'tokens'>[]): Token[] {
  return tokens.filter((token) => !matches.some((match) => match.tokens.includes(token)));
}

/** Joins the conditions as the words between them say: "not", "or", or else all of them. */
export function combine(tokens: Token[], matches: Match[]): Filter {
  const parts: Filter[] = [];
  let previous: { end: number; isNegated: boolean } | undefined;
  for (const match of matches.toSorted((a, b) => startOf(a) - startOf(b))) {
    const between = tokens.filter(({ start }) => start >= (previous?.end ?? 0) && start < startOf(match));
    const leading = between.filter(({ clause }) => clause === match.tokens[0]?.clause);
    // In "except soups and desserts", the second is left out too.
    const goesOn = previous?.isNegated === true && between.length <= 2 && anyHas(between, 'and', 'or');
    const isNegated =
      goesOn || anyHas(leading, 'negation') || (match.negated !== undefined && anyHas(leading, 'yetTo'));
    const filter = isNegated ? (match.negated ?? not(match.filter)) : match.filter;
    const last = parts.at(-1);
    if (last && !isNegated && leading.some((token) => has(token, 'or'))) parts[parts.length - 1] = anyOf(last, filter);
    else parts.push(filter);
    previous = { end: match.tokens.at(-1)?.end ?? 0, isNegated };
  }
  return allOf(...parts);
}
