import { bodyOf } from '../passages/passage';
import { contentTerms } from '../text/language';
import { fold } from '../text/terms';
import type { Candidate } from './candidate';
import { dot } from './vector-scan';

const COPY_COSINE = 0.98;
// Titles are embedded too, so one paragraph in two notes can be far below that cosine. Its words still tell.
const COPY_WORD_SHARE = 0.9;
// Numbers, negations, and capitals that do not open a sentence.
const FACT = /\p{N}+|\b(?:not?|never|cannot)\b|n['’]t\b|(?<![.!?]\s|^)\b\p{Lu}\p{L}*/gmu;

interface Profile {
  candidate: Candidate;
  facts: string;
  terms: Set<string>;
}

function profile(candidate: Candidate): Profile {
  const body = bodyOf(candidate.passage.text);
  return { candidate, facts: fold((body.match(FACT) ?? []).join(' ')), terms: new Set(contentTerms(body)) };
}

function saysTheSame(kept: Profile, other: Profile): boolean {
  if (kept.facts !== other.facts) return false;
  const added = [...other.terms].filter((term) => !kept.terms.has(term));
  const shared = other.terms.size - added.length;
  // One word swapped for another may be the very answer: "blue" for "green", "monday" for "friday".
  if (added.length > 0 && shared < kept.terms.size) return false;
  const [a, b] = [kept.candidate.vector, other.candidate.vector];
  if (a && b && dot(a, b) > COPY_COSINE) return true;
  return shared > 0 && shared >= COPY_WORD_SHARE * Math.max(kept.terms.size, other.terms.size);
}

/** Folds each near-copy into the best-ranked of its kind, and stops once it has `limit` distinct candidates. */
export function collapseCopies(ranked: Candidate[], limit: number): Candidate[] {
  const kept: Profile[] = [];
  const byKey = new Map<string, Profile>();
  for (const candidate of ranked) {
    let original = byKey.get(candidate.passage.copyKey);
    if (!original) {
      if (kept.length === limit) break;
      const own = profile({ ...candidate, copies: [] });
      original = kept.find((other) => saysTheSame(other, own));
      byKey.set(candidate.passage.copyKey, original ?? own);
      if (!original) kept.push(own);
    }
    original?.candidate.copies.push(candidate.passage);
  }
  return kept.map(({ candidate }) => candidate);
}
