import { isBlank, type Standing } from '../notes/passages/standing';
import type { StoredFact } from '../store/fact-store';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';
import { contentTerms } from '../text/language';
import { slice, trim } from '../text/spans';
import { terms } from '../text/terms';
import { placed, type Candidate } from './candidate';
import type { Search } from './searcher';

/** What is left of a passage's score, unless the question asks for just such a passage. */
const DISCOUNTS: Record<Standing, number> = {
  own: 1,
  clipping: 0.7,
  quotation: 0.85,
  bookmark: 0.7,
  template: 0.4,
  empty: 0.4,
  footer: 0.5,
};
// Fewer could be a habit, such as a line about the day's run.
const FOOTER_NOTES = 50;
// A cosine that unrelated passages seldom reach.
const SAME_SUBJECT = 0.35;
// A footer that holds more of the question than this is its subject, and counts in full, once.
const ASKED_FOR_SHARE = 0.7;

function shareOf({ standing }: StoredPassage, { isAboutSelf, welcomes = [] }: Search): number {
  // Others' words count less only where the user asks about their own.
  const isOthers = standing === 'clipping' || standing === 'quotation';
  const isWelcome = (isOthers && !isAboutSelf) || welcomes.some((kind) => kind === standing);
  return isWelcome ? 1 : DISCOUNTS[standing];
}

/** Whether an answer may be written from it. A footer may, once, if nothing matches better. */
export function isWorthASlot({ passage }: Candidate, rank: number, search: Search): boolean {
  if (passage.standing === 'footer') return rank === 0;
  return !isBlank(passage) || shareOf(passage, search) === 1;
}

/** The passage without its footer, or the footer alone if that is what matched. */
function parted(passage: StoredPassage, endings: StoredFact[], wanted: string[]): StoredPassage {
  const [first] = endings.filter(({ end }) => end > passage.start);
  const last = endings.at(-1);
  if (!first || !last || first.start >= passage.end) return passage;
  const part = (start: number, end: number): StoredPassage => {
    const span = trim(passage.text, { start: Math.max(0, start - passage.start), end: end - passage.start });
    return {
      ...passage,
      start: passage.start + span.start,
      end: passage.start + span.end,
      text: slice(passage.text, span),
    };
  };
  const held = ({ text }: StoredPassage): number => new Set(terms(text).filter((term) => wanted.includes(term))).size;
  const [rest, footer] = [
    part(0, Math.max(passage.start, first.start)),
    part(first.start, Math.min(last.end, passage.end)),
  ];
  // Words of the writer's own may follow a line that many notes share.
  if (/[\p{L}\p{N}]/u.test(passage.text.slice(footer.end - passage.start))) return passage;
  const isBare = !/[\p{L}\p{N}]/u.test(rest.text.replace(/^#{1,6} .*/gm, ''));
  if (!isBare && held(footer) <= held(rest)) return rest;
  const isAskedFor = held(footer) > Math.max(1, wanted.length * ASKED_FOR_SHARE);
  return { ...footer, standing: isAskedFor ? passage.standing : 'footer', copyKey: first.key };
}

/** Lowers the scores of what the user did not write, or did not fill in. */
export function favourOwnWords(index: NoteIndex, search: Search, candidates: Candidate[]): Candidate[] {
  const noteIds = candidates.map(({ passage }) => passage.noteId);
  const footers = Map.groupBy(index.facts.sharedEndings(noteIds, FOOTER_NOTES), ({ noteId }) => noteId);
  const wanted = contentTerms(search.subject, search.language);
  return candidates.map((candidate) => {
    const endings = candidate.inRange ? undefined : footers.get(candidate.passage.noteId);
    const passage = endings ? parted(candidate.passage, endings, wanted) : candidate.passage;
    const share = shareOf(passage, search);
    return { ...candidate, passage, score: candidate.score * share, weight: candidate.weight * share };
  });
}

/** Where someone else's words match a question about oneself best, puts the user's own on that subject before them. */
export function ownWordsFirst(search: Search, ranked: Candidate[]): Candidate[] {
  const [first] = ranked;
  if (first?.passage.standing !== 'clipping' || shareOf(first.passage, search) === 1) return ranked;
  const own = ranked.find(({ passage, similarity = 0 }) => passage.standing === 'own' && similarity >= SAME_SUBJECT);
  return own ? placed(ranked, { ...own, need: { why: 'own' } }, 0) : ranked;
}
