import type { Found } from '../../evidence/evidence';
import { holdsTest } from '../../evidence/look-up/weigh/asked';
import type { Entry } from '../../evidence/look-up/weigh/entries';
import { findDate } from '../../text/written-date';

const SHARED_FIGURES = 3;

const hasFigure = ({ text }: Entry): boolean => /\d/.test(text) && !findDate(text);
const propertyOf = ({ text }: Entry): string | undefined => /^[a-z][\w-]*(?=::? )/.exec(text)?.[0];
const entriesOf = ({ weighing }: Found): Entry[] => weighing?.entries ?? [];

/** What could settle "which is longer?": the properties with a number that another side has too, or else any figure. */
function figuresOf(side: Found, sides: Found[]): Entry[] {
  const others = sides.flatMap((other) => (other === side ? [] : entriesOf(other))).map(propertyOf);
  const figures = entriesOf(side).filter(hasFigure);
  const shared = figures.filter((entry) => propertyOf(entry) && others.includes(propertyOf(entry)));
  return shared.length > 0 ? shared.slice(0, SHARED_FIGURES) : figures.slice(0, 1);
}

/** Each side's best entry, and its figures where that entry does not settle the question. */
export function comparedEntries(sides: NonNullable<Found['sides']>): Entry[] {
  return sides.flatMap((side) => {
    const [best] = entriesOf(side);
    if (!best) return [];
    const isOfName = holdsTest(side.name);
    const aspects = (side.weighing?.observed.asked.keywords ?? []).filter((keyword) => !isOfName(keyword));
    const settlesIt = aspects.some(holdsTest(best.text)) && (hasFigure(best) || side.plan.asksFor !== 'amount');
    return settlesIt ? [best] : [...new Set([best, ...figuresOf(side, sides)])];
  });
}
