const NUMBER = /\d+/g;
const NAME = /(?<=\p{Ll} )\p{Lu}\p{Ll}{2,}/gu;
const HELPING_VERB = /\b(is|was|are|were|has|have|had|will|can|did|does)( not)? /;

/**
 * A true claim made false in one place: a number, a name or a negation, where it has them.
 * `other` is some other claim, to take a name from. `seed` chooses the place.
 */
export function alterClaim(claim: string, other: string, seed: number): string[] {
  function replaceOne(pattern: RegExp, change: (old: string) => string | undefined): string[] {
    const matches = Array.from(claim.matchAll(pattern));
    const match = matches[seed % matches.length];
    const text = match && change(match[0]);
    return text ? [claim.slice(0, match.index) + text + claim.slice(match.index + match[0].length)] : [];
  }
  const negated = claim.replace(HELPING_VERB, (_, verb: string, not?: string) => (not ? `${verb} ` : `${verb} not `));
  return [
    ...replaceOne(NUMBER, (old) => old.slice(0, -1) + String((Number(old.at(-1)) + 1 + (seed % 8)) % 10)),
    ...replaceOne(NAME, () => other.match(NAME)?.find((name) => !claim.includes(name))),
    ...(negated === claim ? [] : [negated]),
  ];
}
