import type { Sentence } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import { withBlocksResolved } from '../store/link-targets';
import { rejectionTest } from '../search/rejected';
import { ownWordsOf, type Searcher } from '../search/searcher';
import type { Found } from '../evidence/evidence';
import { quotable, type Line } from './check/evidence';
import { claimKeys, shareHeld } from '../text/claim-keys';
import { neededLines } from './needed-lines';
import { PROPERTY, rankLines } from './rank-lines';
import { cite, type Source } from './source';

const MAX_CHARS = 600;
// A blank line before each quote, and its number after it.
const CHARS_AROUND_QUOTE = 6;
const SOURCES_READ = 4;
const MAX_QUOTES = 4;
// On the reranker's scale. A line this far below the best only pads the answer.
const WEAK_MARGIN = 9;

const isOtherDay = ({ days }: Source, newestDay?: string): boolean =>
  Boolean(newestDay && days && days.from !== newestDay);

/** Beside the newest entry, one of another day says which. */
function toSentence(searcher: Searcher, line: Line, before: Line | undefined, newestDay = ''): Sentence {
  const { days } = line.source;
  const citation = cite(line.source, line);
  const label =
    days && isOtherDay(line.source, newestDay) && days.from !== before?.source.days?.from
      ? `${days.from < newestDay ? 'Before that' : 'Mentioned later'}, on ${describeDays(days)}:\n\n`
      : '';
  return {
    lead: before ? `\n\n${label}` : '',
    text: withBlocksResolved(searcher.index, citation.quote),
    support: 'supported',
    citations: [citation],
  };
}

/** The sentences that follow a line within its paragraph. */
function restOfParagraph(line: Line, all: Line[]): Line[] {
  const { text } = line.source;
  const lineEnd = text.includes('\n', line.end) ? text.indexOf('\n', line.end) : text.length;
  return all.filter(({ source, start }) => source === line.source && start >= line.end && start < lineEnd);
}

/** An answer made of the notes' own sentences, those that answer best first. */
export async function quoteAnswer(searcher: Searcher, found: Found, sources: Source[]): Promise<Sentence[]> {
  const { subject: question, language, newest } = found.plan;
  const wanted = claimKeys(ownWordsOf(found.plan), language);
  const newestDay = sources.find(({ need }) => need?.why === 'newest')?.days?.from;
  // What the newest entry has replaced would only mislead. Unasked, that it did is a guess, so nothing is left out.
  const since = newest === 'asked' ? newestDay : undefined;
  const current = sources.filter(({ days }) => !days || days.from >= (since ?? ''));
  const all = (wanted.length > 0 ? current.slice(0, SOURCES_READ) : current).flatMap(quotable);
  const isRejected = rejectionTest(found.plan);
  const fresh = all.filter(({ text }) => !isRejected(text));
  const ranked = await rankLines(searcher, found, question, wanted, fresh.length > 0 ? fresh : all);

  const chosen = new Map<string, Line>();
  let room = MAX_CHARS;
  function take(line: Line | undefined): boolean {
    const size = line ? line.end - line.start + CHARS_AROUND_QUOTE : Infinity;
    // Two things that are compared may well have the same rating.
    const key = line?.source.need?.why === 'side' ? `${line.source.n} ${line.text}` : (line?.text ?? '');
    if (!line || size > room || chosen.has(key)) return false;
    chosen.set(key, line);
    room -= size;
    return true;
  }
  const isEarlier = ({ need }: Source): boolean => need?.why === 'earlier';
  const extras: Line[] = [];
  for (const source of sources.filter((it) => !isEarlier(it))) {
    // A linked note makes sense only after the line that links to it.
    if (source.need?.why === 'link') take(ranked.find(({ line }) => line.source.need?.why !== 'link')?.line);
    const { needed, helpful } = await neededLines(searcher, found, source, sources);
    needed.forEach(take);
    extras.push(...helpful);
  }
  // Each side gets a line before any gets two.
  extras.forEach(take);
  for (const { line, score } of ranked) {
    if (chosen.size >= MAX_QUOTES || score < (ranked[0]?.score ?? 0) - WEAK_MARGIN) break;
    const isAside = shareHeld(wanted, line.keys) === 0;
    // A note's other properties are no part of the answer, nor is the rest of the newest entry's day.
    if (chosen.size > 0 && (PROPERTY.test(line.text) ? isAside || since : isAside && since)) continue;
    if (found.sides && !line.source.need) continue;
    // "Run this:" is no answer without what follows it, nor is a line that only repeats the question.
    if (
      take(line) &&
      (/[:：]$/.test(line.text) || (line === ranked[0]?.line && shareHeld(claimKeys(line.text), new Set(wanted)) === 1))
    )
      take(all.find(({ source, start }) => source === line.source && start >= line.end));
  }
  // "The fan is screaming" is the best match for what it cost to fix, and the answer is in the next sentence.
  const best = ranked[0]?.line;
  const leavesOpen = best && !found.sides && since === undefined && shareHeld(wanted, best.keys) < 1;
  const sequel = leavesOpen ? restOfParagraph(best, all).filter(take) : [];
  for (const source of sources.filter(isEarlier))
    (await neededLines(searcher, found, source, sources)).needed.forEach(take);
  // Labelled quotes go last, or an undated one would seem to be of their day.
  const place = ({ source }: Line): number => (found.sides ? source.n : Number(isOtherDay(source, newestDay)));
  const inOrder = [...chosen.values()]
    .filter((line) => !sequel.includes(line))
    .flatMap((line) => (line === best ? [line, ...sequel] : line));
  const lines = inOrder.sort((a, b) => place(a) - place(b));
  return lines.map((line, i) => toSentence(searcher, line, lines[i - 1], newestDay));
}
