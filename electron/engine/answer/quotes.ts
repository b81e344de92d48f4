import type { Sentence } from '../../../shared/answer';
import { splitSentences } from '../text/sentences';
import { contentTerms } from '../text/language';
import { slice } from '../text/spans';
import type { Query } from '../search/understand';
import { shareHeld } from './check';
import { cite, type Source } from './source';

const MAX_QUOTES = 3;

/** An answer made of the notes' own sentences. */
export function quoteAnswer(query: Query, sources: Source[]): Sentence[] {
  return sources
    .flatMap((source) =>
      splitSentences(source.text).map((span) => {
        const text = slice(source.text, span);
        return {
          source,
          span,
          score: text.startsWith('#') ? 0 : source.score + shareHeld(contentTerms(query.topic.text), text),
        };
      }),
    )
    .sort((a, b) => b.score - a.score)
    .slice(0, MAX_QUOTES)
    .map(({ source, span }, i) => {
      const citation = cite(source, span);
      return { lead: i > 0 ? '\n\n' : '', text: citation.quote, support: 'supported', citations: [citation] };
    });
}
