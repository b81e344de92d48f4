import type { LabelledQuestion, Params } from '../../../shared/contract';
import { FootnoteError } from '../../../shared/errors';
import { allStages, type Evaluation, type Scores, type Stages } from '../../../shared/evaluation';
import type { Call } from '../../../shared/rpc';
import { quotedAnswer } from '../answer/ask';
import { gate } from '../answer/gate';
import type { WritingContext } from '../answer/written-answer';
import { find, hitsOf, type Found } from '../search/search';
import { fold } from '../text/terms';
import { evaluateChecks } from './evaluate-checks';
import { mean, ndcg, recallAt } from './metrics';

// Enough for ten notes and 4,000 characters.
const HITS = 50;

function meanOf(rows: Scores[]): Scores {
  const names = new Set(rows.flatMap((row) => Object.keys(row)));
  return Object.fromEntries([...names].map((name) => [name, mean(rows.flatMap((row) => row[name] ?? []))]));
}

function scoreHits({ candidates }: Found, { evidence }: LabelledQuestion): Scores {
  const hits = hitsOf(candidates, HITS);
  return {
    'recall@1000': recallAt(1000, hits, evidence),
    'recall@4000': recallAt(4000, hits, evidence),
    'nDCG@10': ndcg(hits, evidence),
  };
}

async function scoreAnswer(
  context: WritingContext,
  found: Found,
  { kind, answers }: LabelledQuestion,
): Promise<Scores> {
  const { passed } = gate(context.library, found, 'quotes');
  const scores = {
    [`${kind} refused`]: Number(!passed),
    [`${kind} kept from a chat model`]: Number(!gate(context.library, found, 'model').passed),
  };
  if (kind !== 'answerable' || answers.length === 0) return scores;
  const quoted = passed ? fold((await quotedAnswer(context, found)).answer.text ?? '') : '';
  return { ...scores, 'quotes hold the answer': Number(answers.some((answer) => quoted.includes(fold(answer)))) };
}

/** Runs labelled questions through what users get, and through search's stages alone. No chat model is called. */
export async function evaluate(
  context: WritingContext,
  { questions, claims, now }: Params<'evaluate'>,
  call: Call<number>,
): Promise<Evaluation> {
  const { library, models } = context;
  const labelled = questions.filter(({ kind, evidence }) => kind === 'answerable' && evidence.length > 0);
  const unknown = labelled.flatMap(({ evidence }) => evidence).find(({ path }) => !library.index.notes.get(path));
  if (unknown)
    throw new FootnoteError('bad-request', `The evidence names ${unknown.path}, which is not a note in this folder.`);
  let done = 0;
  function step(): void {
    call.signal.throwIfAborted();
    call.onProgress(done++);
  }

  const retrieval = new Map<Stages, Scores[]>(allStages.map((stages) => [stages, []]));
  const answers: Scores[] = [];
  for (const question of questions) {
    step();
    const search = (stages: Stages): Promise<Found> =>
      find(library, models, { ...question, now, within: [], limit: HITS, stages });
    const full = await search('full');
    answers.push(await scoreAnswer(context, full, question));
    if (!labelled.includes(question)) continue;
    for (const [stages, rows] of retrieval)
      rows.push(scoreHits(stages === 'full' ? full : await search(stages), question));
  }
  const checks = claims.length > 0 ? await evaluateChecks(claims, await library.checker(), step) : {};
  return {
    questions: labelled.length,
    models: models.states().flatMap(({ name, status }) => (status.kind === 'ready' ? name : [])),
    retrieval: Object.fromEntries(
      [...retrieval].map(([stages, rows]) => [stages, meanOf(rows)]),
    ) as Evaluation['retrieval'],
    answers: meanOf(answers),
    checks,
  };
}
