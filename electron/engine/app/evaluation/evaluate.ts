import type { Answer } from '../../../../shared/answer';
import type { LabelledQuestion } from '../../../../shared/contract/questions';
import type { Params } from '../../../../shared/contract';
import { FootnoteError } from '../../../../shared/errors';
import { allStages, type Evaluation, type Scores, type Stages } from '../../../../shared/evaluation';
import type { Call } from '../../../../shared/rpc';
import { ask, type AskContext } from '../ask';
import type { Found } from '../../evidence/evidence';
import { hitsOf } from '../../search/candidate';
import { find } from '../find';
import type { OpenFolder } from '../open-folder';
import type { NoteIndex } from '../../store/note-index';
import { fold } from '../../text/terms';
import { evaluateChecks } from './evaluate-checks';
import { mean, ndcg, recallAt } from './metrics';
import { scoreWholeAnswer } from './score-whole-answer';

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

function scoreOutcome({ status, unsure, text, nearest }: Answer, { kind, answers }: LabelledQuestion): Scores {
  const isRefused = status === 'not_found';
  const scores = {
    [`${kind} refused`]: Number(isRefused),
    [`${kind} not sure`]: Number(unsure === true),
    [`${kind} kept from a chat model`]: Number(isRefused && !unsure),
  };
  if (kind !== 'answerable' || answers.length === 0) return scores;
  const holdsAnswer = (shown: { text: string }): boolean => answers.some((it) => fold(shown.text).includes(fold(it)));
  const isQuoted = !isRefused && holdsAnswer({ text });
  const isInSight = isQuoted || (unsure === true && nearest.some(holdsAnswer));
  return { ...scores, 'quotes hold the answer': Number(isQuoted), 'answerable in sight': Number(isInSight) };
}

/** Checks that the evidence exists, and turns its quotes into offsets. */
export function located({ notes }: NoteIndex, question: LabelledQuestion): LabelledQuestion {
  const evidence = question.evidence.map((place) => {
    const { path, quote } = place;
    if (question.kind === 'answerable' && !notes.get(path))
      throw new FootnoteError('bad-request', `The evidence names ${path}, which is not a note in this folder.`);
    if (quote === undefined) return place;
    const start = notes.text(path)?.indexOf(quote) ?? -1;
    if (start < 0)
      throw new FootnoteError('bad-request', `The evidence quotes "${quote}", which ${path} does not say.`);
    return { path, start, end: start + quote.length };
  });
  return { ...question, evidence };
}

/** Runs labelled questions through what users get, and through search's stages alone. No chat model is called. */
export async function evaluate(
  opened: OpenFolder,
  context: AskContext,
  { folder, questions: given, claims, now }: Params<'evaluate'>,
  call: Call<number>,
): Promise<Evaluation> {
  const { models } = context;
  const questions = given.map((question) => located(opened.index, question));
  const labelled = questions.filter(
    ({ kind, evidence, group }) => kind === 'answerable' && evidence.length > 0 && !group,
  );

  let done = 0;
  function step(): void {
    call.signal.throwIfAborted();
    call.onProgress(done++);
  }

  const retrieval = new Map<Stages, Scores[]>(allStages.map((stages) => [stages, []]));
  const answers: Scores[] = [];
  for (const question of questions) {
    step();
    const asked = { ...question, folder, now, within: [] };
    const answer = await ask(
      [opened],
      context,
      { ...asked, quotes: true, anyway: false },
      { ...call, onProgress: () => undefined },
    );
    if (question.group) {
      answers.push(scoreWholeAnswer(answer, question));
      continue;
    }
    const isTakenWhole = ['list', 'summary', 'brief', 'overview', 'agenda', 'draft'].includes(answer.kind ?? '');
    answers.push({ 'taken for a list or summary': Number(isTakenWhole), ...scoreOutcome(answer, question) });
    if (!labelled.includes(question)) continue;
    for (const [stages, rows] of retrieval)
      rows.push(scoreHits(await find(opened, models, { ...asked, limit: HITS, stages }), question));
  }
  const checks = claims.length > 0 ? await evaluateChecks(claims, await opened.searcher.checker(), step) : {};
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
