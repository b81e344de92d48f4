import type { Pattern } from '../store/keyword-store';
import { contentTerms, type Language } from '../text/language';
import { terms } from '../text/terms';

/** A text to look for, by its meaning and by its keywords. */
export interface Probe {
  text: string;
  patterns: Pattern[];
}

// Each pattern is a scan of its own, and a pasted page would have thousands.
const MAX_PATTERNS = 200;
const MAX_EXACT = 8;
// Without a stemmer for a language, the start of a word stands for all its forms.
const PREFIX_CHARS = 6;
const INFLECTED = /^\p{L}{5,}$/u;
// Two Thai letters say little. Three pairs in a row are about a syllable.
const SOUTHEAST_ASIAN = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]+/gu;
const PAIRS_IN_SYLLABLE = 3;
const QUOTED = /(?<![\p{L}\p{N}])["“„«]([^"“”«»]{1,200})["”“»]/gu;
// Parts joined by punctuation: a version, path, address or code.
const JOINED = /(?<![\p{L}\p{N}])[\p{L}\p{N}]+(?:(?:[-_./@\\]|::?)[\p{L}\p{N}]+)+/gu;

export const phraseOf = (text: string): Pattern => terms(text).join(' ');

/** What must be found as it is written: quoted phrases, and joined parts other than hyphenated words. */
export function exactPatterns(text: string): Pattern[] {
  const quoted = Array.from(text.matchAll(QUOTED), ([, phrase = '']) => phrase);
  const joined = (text.match(JOINED) ?? []).filter((word) => !/^\p{L}+(?:-\p{L}+)+$|^\p{L}(?:\.\p{L})+$/u.test(word));
  return [...new Set([...quoted, ...joined].map(phraseOf))].filter(Boolean).slice(0, MAX_EXACT);
}

function syllables(text: string): Pattern[] {
  return (text.match(SOUTHEAST_ASIAN) ?? []).flatMap((run) => {
    const pairs = terms(run);
    return pairs.slice(PAIRS_IN_SYLLABLE - 1).map((_, i) => pairs.slice(i, i + PAIRS_IN_SYLLABLE).join(' '));
  });
}

export function probeOf(text: string, language: Language): Probe {
  const content = contentTerms(text, language).map((term) =>
    language !== 'en' && INFLECTED.test(term)
      ? `${Array.from(term).slice(0, -1).slice(0, PREFIX_CHARS).join('')}*`
      : term,
  );
  const patterns = [...exactPatterns(text), ...(content.length > 0 ? content : terms(text)), ...syllables(text)];
  return { text, patterns: [...new Set(patterns)].slice(0, MAX_PATTERNS) };
}
