import { allOf, anyOf, not, type Filter } from '../../../../shared/filter';
import type { Role } from '../../text/language-file';
import { anyHas, has, type Token } from '../tokens';

/** Words of a question, and the condition that they stand for. */
export interface Match {
  tokens: Token[];
  filter: Filter;
  /** What the words mean after "not", where that is not simply the opposite. */
  negated?: Filter;
}

// As in "kitchen: what is left?".
const HEADING_WORDS = 2;

const startOf = ({ tokens }: Match): number => tokens[0]?.start ?? 0;

export function unmatched(tokens: Token[], matches: Pick<Match, 'tokens'>[]): Token[] {
  return tokens.filter((token) => !matches.some((match) => match.tokens.includes(token)));
}

/** Whether a word of this role stands right beside the name, as "folder" does in "my work folder". */
export function isLabelled(name: Token[], tokens: Token[], role: Role): boolean {
  const first = tokens.findIndex((token) => token === name[0]);
  return has(tokens[first - 1], role) || has(tokens[first + name.length], role);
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

/** Drops what comes before the clause that asks, as in "Jo is coming, which recipes...", unless it leaves something out or is a mere heading. */
export function withoutPreamble<T extends Token>(tokens: T[], asking: number): T[] {
  const clauses = [...Map.groupBy(tokens, ({ clause }) => clause)];
  const isKept = ([clause, words]: [number, T[]]): boolean =>
    clause >= asking || has(words[0], 'negation') || (words.length <= HEADING_WORDS && !anyHas(words, 'speaker'));
  return clauses.filter(isKept).flatMap(([, words]) => words);
}
