import type { Searcher } from '../search/searcher';
import type { Found } from '../evidence/evidence';
import { findDate } from '../text/written-date';
import { linesOf, quotable, type Line } from './check/evidence';
import { claimKeys, keysIn, shareHeld } from '../text/claim-keys';
import { PROPERTY, rankLines } from './rank-lines';
import type { Source } from './source';

const SHARED_FIGURES = 3;

const hasFigure = ({ text }: Line): boolean => /\d/.test(text) && !findDate(text);
const propertyOf = ({ text }: Line): string => (PROPERTY.test(text) && text.split(':')[0]) || '';

/** What could settle "which is longer?": the properties with a number that another side has too, or else any figure. */
function figuresOf(source: Source, ranked: Line[], sources: Source[]): Line[] {
  const others = sources
    .filter((it) => it !== source && it.need?.why === 'side')
    .flatMap(quotable)
    .map(propertyOf);
  const shared = quotable(source).filter(
    (line) => hasFigure(line) && propertyOf(line) && others.includes(propertyOf(line)),
  );
  return shared.length > 0 ? shared.slice(0, SHARED_FIGURES) : ranked.filter(hasFigure).slice(0, 1);
}

/** The lines for which the answer needs a source, and those that would help if there is room. */
export async function neededLines(
  searcher: Searcher,
  found: Found,
  source: Source,
  sources: Source[],
): Promise<{ needed: Line[]; helpful: Line[] }> {
  const { need } = source;
  const [needed, helpful]: [Line[], Line[]] = [[], []];
  if (!need) return { needed, helpful };
  if ('span' in need) {
    const { span } = need;
    const isWithin = ({ start, end }: Line): boolean =>
      source.start + start < span.end && source.start + end > span.start;
    return { needed: linesOf(source).filter(isWithin), helpful };
  }
  const lines = quotable(source);
  const prose = need.why === 'own' ? lines.filter((line) => !PROPERTY.test(line.text)) : [];
  for (const question of need.questions) {
    // The words that found the note do not choose among its lines.
    const wanted = claimKeys(question, found.plan.language).filter((key) => !keysIn(source.context).has(key));
    const ranked = (await rankLines(searcher, found, question, wanted, prose.length > 0 ? prose : lines)).map(
      ({ line }) => line,
    );
    const [best] = ranked;
    if (!best) continue;
    needed.push(best);
    const settlesIt =
      wanted.length > 0 && shareHeld(wanted, best.keys) > 0 && (hasFigure(best) || found.plan.asksFor !== 'amount');
    if (need.why === 'side' && !settlesIt) helpful.push(...figuresOf(source, ranked, sources));
  }
  return { needed, helpful };
}
