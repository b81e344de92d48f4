// How the notes' own words are laid out in an answer, for the screen and the export alike.
import type { Answer, Citation, Hit, Sentence } from '../../shared/answer';
import { describeDays } from '../../shared/describe-days';
import { FRONT_MATTER } from '../../shared/front-matter';
import { readable } from '../../shared/readable';
import { placeOf } from '../source/place';

export interface QuotedSentence {
  sentence: Sentence;
  text: string;
  isCode: boolean;
}

/** A paragraph or a list of one note. */
export interface Quote {
  /** What stands above it: its note's name and its date. May be empty. */
  label: string;
  lines: QuotedSentence[][];
  isBorrowed: boolean;
}

/** A passage that may hold the answer, cut around its closest line. */
export interface Closest {
  citation: Citation;
  /** Its date. May be empty. */
  label: string;
  before: string;
  line: string;
  after: string;
}

const CODE_FENCES = /^(?:```|~~~).*\r?\n([^]*?)\s*(?:```|~~~)$/;
const BULLET = /- $/;

function quotedFrom(sentence: Sentence): QuotedSentence {
  const code = CODE_FENCES.exec(sentence.text)?.[1];
  const bullet = BULLET.test(sentence.lead) ? '• ' : '';
  return { sentence, text: code ?? bullet + (readable(sentence.text) || sentence.text), isCode: code !== undefined };
}

/** An empty line before a sentence starts another quote. */
export function quotesOf({ sentences }: Answer): Quote[] {
  const quotes: Quote[] = [];
  for (const sentence of sentences) {
    const { lead, citations } = sentence;
    if (quotes.length === 0 || lead.startsWith('\n\n')) {
      const label = lead.replace(BULLET, '').trim().replace(/:$/, '');
      quotes.push({ label, lines: [], isBorrowed: citations[0]?.borrowed === true });
    }
    const lines = quotes.at(-1)?.lines ?? [];
    if (lead !== ' ' || lines.length === 0) lines.push([]);
    lines.at(-1)?.push(quotedFrom(sentence));
  }
  return quotes;
}

function closestIn(hit: Hit, position: number): Closest {
  const { text, start, line } = hit;
  const withoutFrontMatter = (part: string): string => readable(part.replace(FRONT_MATTER, ''));
  if (!line) {
    const citation = { ...placeOf(hit), n: position + 1 };
    return { citation, label: '', before: withoutFrontMatter(text) || readable(text), line: '', after: '' };
  }
  return {
    citation: line,
    label: line.date ? describeDays(line.date) : '',
    before: withoutFrontMatter(text.slice(0, line.start - start)),
    line: readable(line.quote),
    after: readable(text.slice(line.end - start)),
  };
}

export const closestOf = ({ nearest }: Answer): Closest[] => nearest.map(closestIn);
