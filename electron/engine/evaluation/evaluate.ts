import type { Params } from '../../../shared/contract';
import { FootnoteError } from '../../../shared/errors';
import { allStages, type Evaluation, type RetrievalScores } from '../../../shared/evaluation';
import type { Call } from '../../../shared/rpc';
import type { Library } from '../library/library';
import type { Models } from '../models/models';
import { find, hitsOf } from '../search/search';
import { mean, ndcg, recallAt } from './metrics';

// Enough for ten notes and 4,000 characters.
const HITS = 50;

function meanOf(scores: RetrievalScores[]): RetrievalScores {
  const names = ['recall@1000', 'recall@4000', 'nDCG@10'] as const;
  return Object.fromEntries(names.map((name) => [name, mean(scores.flatMap((score) => score[name] ?? []))]));
}

/** Runs labelled questions through the same search that users get, and through its stages alone. */
export async function evaluate(
  library: Library,
  models: Models,
  { questions, now }: Params<'evaluate'>,
  call: Call<number>,
): Promise<Evaluation> {
  const labelled = questions.filter(({ kind, evidence }) => kind === 'answerable' && evidence.length > 0);
  const unknown = labelled.flatMap(({ evidence }) => evidence).find(({ path }) => !library.index.notes.get(path));
  if (unknown)
    throw new FootnoteError('bad-request', `The evidence names ${unknown.path}, which is not a note in this folder.`);

  const scores = new Map(allStages.map((stages) => [stages, [] as RetrievalScores[]]));
  for (const [done, { evidence, ...question }] of labelled.entries()) {
    call.signal.throwIfAborted();
    call.onProgress(done);
    for (const [stages, list] of scores) {
      const { candidates } = await find(library, models, { ...question, now, within: [], limit: HITS, stages });
      const hits = hitsOf(candidates, HITS);
      list.push({
        'recall@1000': recallAt(1000, hits, evidence),
        'recall@4000': recallAt(4000, hits, evidence),
        'nDCG@10': ndcg(hits, evidence),
      });
    }
  }
  return {
    questions: labelled.length,
    models: models.states().flatMap(({ name, status }) => (status.kind === 'ready' ? name : [])),
    retrieval: Object.fromEntries(
      [...scores].map(([stages, list]) => [stages, meanOf(list)]),
    ) as Evaluation['retrieval'],
  };
}
