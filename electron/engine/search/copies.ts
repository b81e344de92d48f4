import { bodyOf } from '../notes/passages/passage';
import { fold, words } from '../text/terms';
import { dot } from '../base/dot';
import type { Candidate } from './candidate';

const COPY_COSINE = 0.98;
// Titles are embedded too, so one paragraph in two notes can be far below that cosine. Its words still tell.
const COPY_WORD_SHARE = 0.9;
// Look-alikes that differ in a fact are all kept. Past this many they count for less, or forty would crowd the rest out.
const MAX_LOOK_ALIKES = 4;
const SURPLUS_SHARE = 0.5;
// Numbers with their signs, currencies, negations, and capitals that do not open a sentence.
const FACT = /(?:(?<!\S)-)?\p{N}+|\p{Sc}|\b(?:not?|never|cannot)\b|n['’]t\b|(?<![.!?]\s|^)\b\p{Lu}\p{L}*/gmu;

interface Profile {
  candidate: Candidate;
  facts: string;
  words: string[];
  distinct: Set<string>;
}

function profile(candidate: Candidate): Profile {
  const body = bodyOf(candidate.passage.text);
  const all = words(body);
  return { candidate, facts: fold((body.match(FACT) ?? []).join(' ')), words: all, distinct: new Set(all) };
}

function looksAlike(a: Profile, b: Profile): boolean {
  const [one, other] = [a.candidate.vector, b.candidate.vector];
  if (one && other && dot(one, other) > COPY_COSINE) return true;
  const shared = [...a.distinct].filter((word) => b.distinct.has(word)).length;
  return shared > 0 && shared >= COPY_WORD_SHARE * Math.max(a.distinct.size, b.distinct.size);
}

/** Whether one is the other with words left out. A word swapped or moved may be the very answer: "after" for "before". */
function saysTheSame(a: Profile, b: Profile): boolean {
  const [short, long] = a.words.length < b.words.length ? [a.words, b.words] : [b.words, a.words];
  return (
    a.facts === b.facts && long.reduce((matched, word) => matched + Number(word === short[matched]), 0) === short.length
  );
}

/** Folds each near-copy into the best-ranked of its kind, and stops once it has `limit` distinct candidates. */
export function collapseCopies(ranked: Candidate[], limit: number): Candidate[] {
  const kept: Profile[] = [];
  const surplus: Candidate[] = [];
  const byKey = new Map<string, Profile>();
  for (const candidate of ranked) {
    let original = byKey.get(candidate.passage.copyKey);
    if (!original) {
      if (kept.length === limit) break;
      const own = profile({ ...candidate, copies: [] });
      const alike = kept.filter((other) => looksAlike(other, own));
      original = alike.find((other) => saysTheSame(other, own));
      // Each day of a week that was asked about counts, however alike they are.
      if (!original && alike.length >= MAX_LOOK_ALIKES && !candidate.inRange) {
        surplus.push({
          ...own.candidate,
          score: candidate.score * SURPLUS_SHARE,
          weight: candidate.weight * SURPLUS_SHARE,
        });
        continue;
      }
      byKey.set(candidate.passage.copyKey, original ?? own);
      if (!original) kept.push(own);
    }
    original?.candidate.copies.push(candidate.passage);
  }
  return [...kept.map(({ candidate }) => candidate), ...surplus].sort((a, b) => b.score - a.score).slice(0, limit);
}
