import type { Pattern } from '../store/match-syntax';
import { contentTerms, type Language } from '../text/language';
import { phraseOf, terms } from '../text/terms';

/** A text to look for, by its meaning and by its keywords. */
export interface SearchText {
  text: string;
  patterns: Pattern[];
}

// Each pattern is a scan of its own, and a pasted page would have thousands.
const MAX_PATTERNS = 200;
// Without a stemmer for a language, the start of a word stands for all its forms.
const PREFIX_CHARS = 6;
const INFLECTED = /^\p{L}{5,}$/u;
// Two Thai letters say little. Three pairs in a row are about a syllable.
const SOUTHEAST_ASIAN = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const PAIRS_IN_SYLLABLE = 3;

function syllables(text: string): Pattern[] {
  return (text.match(SOUTHEAST_ASIAN) ?? []).flatMap((run) => {
    const pairs = terms(run);
    return pairs.slice(PAIRS_IN_SYLLABLE - 1).map((_, i) => pairs.slice(i, i + PAIRS_IN_SYLLABLE).join(' '));
  });
}

function anyForm(term: string): Pattern {
  const start = Array.from(term).slice(0, -1).slice(0, PREFIX_CHARS).join('');
  return INFLECTED.test(term) ? `${start}*` : term;
}

/** `exact` is phrases to look for as well. */
export function searchTextOf(text: string, language: Language, exact: string[] = []): SearchText {
  const content = contentTerms(text, language).map((term) => (language === 'en' ? term : anyForm(term)));
  const patterns = [...exact.map(phraseOf), ...(content.length > 0 ? content : terms(text)), ...syllables(text)];
  return { text, patterns: [...new Set(patterns)].filter(Boolean).slice(0, MAX_PATTERNS) };
}
