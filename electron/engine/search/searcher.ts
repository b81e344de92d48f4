import type { Plan } from '../../../shared/plan';
import type { Embedder, PairJudge, Reader } from '../models/models';
import type { NoteIndex } from '../store/note-index';
import type { VectorSearch } from '../vectors/vector-search';
import type { RerankDepth } from './rerank-depth';

/** What it takes to rank one folder's passages. A model is missing until it is ready. */
export interface Searcher {
  index: NoteIndex;
  vectorSearch: VectorSearch;
  embedder: () => Embedder | undefined;
  /** One that knows only English, and so knows it better. It is the same one unless the folder needs more. */
  englishEmbedder: () => Embedder | undefined;
  /** The one for English, or the one for a question or a text in another language. */
  reranker: (isForeign: boolean) => PairJudge | undefined;
  reader: () => Reader | undefined;
  /** Only written answers and counts in a diary need it, so it is fetched and loaded when the first is asked for. */
  checker: () => Promise<PairJudge | undefined>;
  rerankDepth: RerankDepth;
}

/** The part of a Plan that says what to search for, and where. */
export type Search = Pick<
  Plan,
  'subject' | 'filter' | 'language' | 'when' | 'conversation' | 'exact' | 'spellings' | 'isAboutSelf' | 'welcomes'
> & {
  /** The start of a word that is still being typed. */
  prefix?: string;
};

/** The words that are new in this question. For one that stands alone, they are its subject. */
export const ownWordsOf = ({ conversation, subject }: Search): string => conversation?.asked ?? subject;
