import type { Citation, Sentence } from '../../../../shared/answer';
import { plain } from '../../text/plain';
import type { Claim } from '../reply/claims';
import { isRefusal } from '../reply/refusal';
import { cite, type Source } from '../source';
import { linesOf, pickEvidence, type Line } from './evidence';
import { hasNegation } from './negation';
import { claimsNothing } from './no-claim';
import { judgeClaim, languageBeside, type Judging, type Verdict } from './verdict';
import { claimKeys, keysIn, shareHeld } from '../../text/claim-keys';

// A second line earns its own chip by adding this many of the claim's words, or a number.
const SECOND_LINE_KEYS = 2;
const OTHER_SOURCES_TRIED = 2;

/** The line or two of a source that bear on the claim, as one citation if they are neighbours. */
function citeLines(source: Source, [first, ...others]: Line[], wanted: string[]): Citation[] {
  if (!first) return [];
  const second = others.find((line) => {
    const added = wanted.filter((key) => line.keys.has(key) && !first.keys.has(key));
    return added.length >= SECOND_LINE_KEYS || added.some((key) => /\d/.test(key));
  });
  if (!second) return [cite(source, first)];
  const [a, b] = first.start < second.start ? [first, second] : [second, first];
  const areNeighbours = source.text.slice(a.end, b.start).trim() === '';
  return areNeighbours ? [cite(source, { start: a.start, end: b.end })] : [cite(source, a), cite(source, b)];
}

function citeEach(sources: Source[], text: string, hints: string[]): Citation[] {
  const wanted = claimKeys(plain(text));
  return sources.flatMap((source) => citeLines(source, pickEvidence(wanted, hints, linesOf(source)), wanted));
}

const citedBy = ({ numbers }: Claim, sources: Source[]): Source[] =>
  numbers.flatMap((number) => sources.filter(({ n }) => n === number));

/** A sentence before it is judged. Numbers that the model was not given are dropped. */
export function uncheckedSentence(claim: Claim, sources: Source[], hints: string[]): Sentence {
  const { lead, text } = claim;
  return { lead, text, support: 'unchecked', citations: citeEach(citedBy(claim, sources), text, hints) };
}

/** Judges a sentence by what it cites and, failing that, looks for a source in the prompt that does back it. */
async function findBacking(claim: Claim, unchecked: Sentence, sources: Source[], judging: Judging): Promise<Sentence> {
  const cited = citedBy(claim, sources);
  const wanted = claimKeys(plain(claim.text));
  const shareIn = ({ text }: Source): number => shareHeld(wanted, keysIn(text));
  const likeliest = sources.toSorted((a, b) => shareIn(b) - shareIn(a)).slice(0, OTHER_SOURCES_TRIED);
  const attempts = new Map(
    [cited, ...likeliest.map((source) => [source]), likeliest].map((some) => [some.map(({ n }) => n).join(), some]),
  );
  attempts.delete('');

  let first: { verdict: Verdict; of: Source[] } | undefined;
  for (const some of attempts.values()) {
    // Joined with an English source, one in another language would be judged after all.
    if (first?.verdict.support === 'unchecked' && some.length > 1) continue;
    const verdict = await judgeClaim(claim.text, some, judging);
    first ??= { verdict, of: some };
    if (verdict.support !== 'supported') continue;
    const telling = some.filter((source) => shareIn(source) > 0);
    const citations = citeEach(telling.length > 0 ? telling : some, claim.text, judging.hints);
    return { ...unchecked, support: 'supported', citations };
  }
  if (first?.verdict.support === 'unchecked') {
    return { ...unchecked, reason: first.verdict.reason, citations: citeEach(first.of, claim.text, judging.hints) };
  }
  const reason =
    cited.length > 0 ? first?.verdict.reason : 'It cites no source, and none of the sources was found to back it.';
  return { ...unchecked, support: 'unsupported', reason };
}

/** Judges one sentence of a reply. One that claims nothing, or only declines to answer, stays unchecked. */
export async function checkClaim(whole: Claim, sources: Source[], judging: Judging): Promise<Sentence> {
  const unchecked = uncheckedSentence(whole, sources, judging.hints);
  // "The notes give no fee, but the rent is 900" still claims something.
  const [declined = '', ...rest] = whole.text.split(/,? but |; |, (?:however|though|although),? /);
  const claim = rest.length > 0 && isRefusal(declined) ? { ...whole, text: rest.join(', ') } : whole;
  if (claimsNothing(claim, sources, judging.hints)) return unchecked;

  const checked = await findBacking(claim, unchecked, sources, judging);
  if (!isRefusal(plain(claim.text))) return checked;
  // "The documents do not include flood cover" is an answer if the note itself denies that.
  const denies = ({ quote }: Citation): boolean => hasNegation(quote, languageBeside(claim.text, quote));
  return checked.support === 'supported' && checked.citations.some(denies) ? checked : unchecked;
}
