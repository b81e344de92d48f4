import type { Settings } from '../../../shared/settings';
import {
  CHECKER,
  EMBEDDERS,
  ENGLISH_EMBEDDER,
  MULTILINGUAL_EMBEDDER,
  MULTILINGUAL_RERANKER,
  READER,
  RERANKER,
} from '../models/catalog';
import { fingerprintOf, type EmbedderSpec, type ModelSpec } from '../models/model-spec';
import type { Embedder, Models, PairJudge, Reader } from '../models/models';
import type { NoteIndex } from '../store/note-index';

/** Which models serve a folder. Each is missing until it is ready. */
export interface ModelChoice {
  forIndexing: () => Embedder | undefined;
  /** Nothing while the notes read so far may yet call for another model. */
  whileReading: () => Embedder | undefined;
  forSearch: () => Embedder | undefined;
  reranker: (isForeign: boolean) => PairJudge | undefined;
  reader: () => Reader | undefined;
  checker: () => PairJudge | undefined;
  englishEmbedder: () => Embedder | undefined;
  /** Those that the settings and the notes call for, ready or not. */
  needed: () => ModelSpec[];
  notices: () => string[];
  notesChanged: () => void;
}

// The multilingual model is half as fast and weaker in English, so a stray note should not bring it in.
const MULTILINGUAL_FROM_SHARE = 0.05;
// Lower, so that a folder near the line is not embedded again and again.
const MULTILINGUAL_UNTIL_SHARE = 0.03;

export function createModelChoice(index: NoteIndex, models: Models, settings: () => Settings): ModelChoice {
  let foreignShare: number | undefined;
  const specOf = (fingerprint: string | undefined): EmbedderSpec | undefined =>
    Object.values(EMBEDDERS).find((spec) => fingerprintOf(spec) === fingerprint);

  function wanted(): EmbedderSpec {
    const { embedder, optionalModels } = settings();
    if (embedder !== 'auto') return EMBEDDERS[embedder];
    foreignShare ??= index.notes.foreignShare();
    const line = specOf(index.vectors.model())?.multilingual ? MULTILINGUAL_UNTIL_SHARE : MULTILINGUAL_FROM_SHARE;
    return optionalModels && foreignShare >= line ? MULTILINGUAL_EMBEDDER : ENGLISH_EMBEDDER;
  }

  /** Until the wanted model is there, an index stays with the one that it has, so that no vector is lost. */
  function available(): EmbedderSpec {
    const spec = wanted();
    const status = models.statusOf(spec)?.kind;
    if (status !== 'missing' && status !== 'downloading') return spec;
    const present = specOf(index.vectors.completeModel() ?? index.vectors.model());
    if (present && models.statusOf(present)?.kind !== 'missing') return present;
    return status === 'missing' ? ENGLISH_EMBEDDER : spec;
  }

  // Only a folder that calls for the multilingual embedder gets the multilingual reranker.
  const rerankers = (): ModelSpec[] => (wanted().multilingual ? [RERANKER, MULTILINGUAL_RERANKER] : [RERANKER]);
  function reranker(isForeign: boolean): PairJudge | undefined {
    const spec = rerankers()[Number(isForeign)];
    return spec && settings().optionalModels ? models.judge(spec, 'reranker') : undefined;
  }
  const reader = (): Reader | undefined => (settings().optionalModels ? models.reader(READER) : undefined);

  function forSearch(): Embedder | undefined {
    const complete = specOf(index.vectors.completeModel());
    return (complete && models.embedder(complete)) ?? models.embedder(available());
  }

  function englishEmbedder(): Embedder | undefined {
    const embedder = forSearch();
    if (!embedder?.spec.multilingual) return embedder;
    return settings().optionalModels ? models.embedder(ENGLISH_EMBEDDER) : undefined;
  }

  function forIndexing(): Embedder | undefined {
    const embedder = models.embedder(available());
    // Asked for now, they are there by the first question. The embedder goes first on a slow connection.
    if (embedder) {
      reranker(false);
      reranker(true);
      reader();
      englishEmbedder();
    }
    return embedder;
  }

  return {
    forIndexing,
    whileReading() {
      const isSettled =
        settings().embedder !== 'auto' ||
        wanted().multilingual ||
        index.notes.foreignShare() < MULTILINGUAL_UNTIL_SHARE;
      return isSettled ? forIndexing() : undefined;
    },
    forSearch,
    reranker,
    reader,
    checker: () => (settings().optionalModels ? models.judge(CHECKER, 'checker') : undefined),
    englishEmbedder,
    needed: () => [
      wanted(),
      available(),
      specOf(index.vectors.completeModel()) ?? wanted(),
      ...(settings().optionalModels ? [ENGLISH_EMBEDDER, ...rerankers(), READER, CHECKER] : []),
    ],
    notices() {
      const status = models.statusOf(wanted());
      const reason = status?.kind === 'missing' ? status.reason : undefined;
      const embedder = forSearch();
      if (!embedder) return [`Searching by keywords only. ${reason ?? 'The search model is on its way.'}`];
      const lack = wanted().multilingual && !embedder.spec.multilingual ? ', which knows only English' : '';
      return reason ? [`Searching with ${embedder.spec.name}${lack}. ${reason}`] : [];
    },
    notesChanged() {
      foreignShare = undefined;
    },
  };
}
