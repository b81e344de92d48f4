import { whereaboutsOf, type Answer, type Sentence } from '../../../shared/answer';
import type { Trace } from '../../../shared/trace';
import type { Candidate } from '../search/candidate';

/** What one way of answering came to. */
export interface Outcome extends Pick<Trace, 'prompt' | 'tokens'> {
  answer: Partial<Answer>;
  /** The candidates that went into it. */
  used: Candidate[];
}

/** The parts of an answer that follow from its sentences. */
export function contentOf(
  sentences: Sentence[],
  sources: Answer['sources'],
): Pick<Answer, 'text' | 'sentences' | 'sources'> {
  const marked = sentences.map(({ lead, text, citations }) => {
    const marks = [...new Set(citations.map(({ n }) => `[${n}]`))].join('');
    return `${lead}${text}${marks && (text.endsWith('```') ? '\n' : ' ')}${marks}`;
  });
  return {
    text: marked.join(''),
    sentences,
    sources: sources.map(({ n, path, start, end, text, score, ...rest }) => ({
      n,
      path,
      start,
      end,
      text,
      score,
      ...whereaboutsOf(rest),
    })),
  };
}
