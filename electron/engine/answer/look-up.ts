import { emptyAnswer, type Answer } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import { describeDays } from '../../../shared/describe-days';
import { noteName } from '../../../shared/note-name';
import type { Call } from '../../../shared/rpc';
import type { Fate } from '../../../shared/trace';
import { seeksSeveral } from '../lists/wording';
import type { ChatServer } from '../models/ollama/probe';
import { FIRST_PERSON } from '../question/cues';
import type { Query } from '../question/understand';
import type { Candidate } from '../search/candidate';
import type { Found } from '../search/gather';
import { findFor, hitsOf } from '../search/search';
import { gate } from './gate';
import { contentOf, type Outcome } from './outcome';
import { quoteAnswer } from './quotes';
import { strongest } from './select';
import { toSources } from './source';
import { traceSearch } from './trace';
import { writtenAnswer, type WritingContext } from './written-answer';

export interface AskContext extends WritingContext {
  probe: (model: string | undefined, signal: AbortSignal) => Promise<ChatServer>;
}

const CANDIDATES = 20;
const NEAREST = 3;
const ABOUT_NOTES = /\bI\b|\b(?:my|notes|pages|tasks)\b/i;
const NOT_LISTED =
  'This was searched for, not listed. For a full list, ask more plainly, as in “open tasks”, “notes tagged #work” or “what links to <note>”.';

export async function quotedAnswer(
  { library, models }: WritingContext,
  found: Found,
  candidates: Candidate[],
): Promise<Outcome> {
  const sources = toSources(candidates, library.index);
  const sentences = await models.first(() => quoteAnswer(library, found, sources));
  const citations = sentences.flatMap((sentence) => sentence.citations);
  const used = candidates.filter(({ passage }) =>
    citations.some(({ path, start, end }) => path === passage.path && start < passage.end && end > passage.start),
  );
  return { answer: sentences.length > 0 ? contentOf(sentences, sources) : { status: 'not_found' }, used };
}

function readingOf({ candidates, sides }: Found): Pick<Answer, 'kind' | 'reading'> {
  if (sides) return { kind: 'comparison' };
  const date = candidates.find(({ need }) => need?.why === 'newest')?.passage.date;
  return date ? { kind: 'latest', reading: `The newest entry found is from ${describeDays(date)}` } : {};
}

function caveatsOn({ query, sides = [] }: Found, { sentences }: Answer): string[] {
  const borrowed = sentences.flatMap(({ citations }) =>
    citations.flatMap((it) => (it.borrowed ? noteName(it.path) : [])),
  );
  return [
    ...sides.flatMap(({ name, candidates }) => (candidates.length > 0 ? [] : `Nothing was found about “${name}”.`)),
    ...(FIRST_PERSON.test(query.text) ? [...new Set(borrowed)] : []).map(
      (name) => `What is cited from “${name}” is someone else's words.`,
    ),
    ...(seeksSeveral(query.text) ? ['This comes from the best-matching passages, so it may be incomplete.'] : []),
  ];
}

/** Answers from the passages that match the question best. */
export async function lookUp(
  context: AskContext,
  params: Params<'ask'>,
  { query, elapsed }: { query: Query; elapsed: () => number },
  { signal, onProgress }: Call<Answer>,
): Promise<Answer> {
  const { library, models } = context;

  const found = await findFor(library, models, { ...params, limit: CANDIDATES }, query);
  const search = elapsed();
  const isBehind = library.isBehind();
  const base: Answer = { ...emptyAnswer(), notices: library.notices(), range: found.query.time?.range };
  const strong = strongest(found, library.index);
  const passes = ({ passed }: { passed: boolean }): boolean => passed || (params.anyway && strong.length > 0);

  // The chat model's bar is the lower, so a question that fails it needs no word with the server.
  const verdicts = gate(library, found, context.preferences.settings().strictness);
  const forModel = params.quotes ? undefined : verdicts.model;
  const server = forModel && passes(forModel) ? await context.probe(params.model, signal) : undefined;
  const verdict = forModel && (server?.model || !server) ? forModel : verdicts.quotes;

  let firstWord: number | undefined;
  function show(soFar: Partial<Answer>): void {
    if (soFar.text) firstWord ??= elapsed();
    onProgress({ ...base, ...readingOf(found), ...soFar });
  }
  async function respond(): Promise<Outcome> {
    if (signal.aborted) return { answer: { ending: 'stopped' }, used: [] };
    if (!passes(verdict)) return { answer: { status: 'not_found', gated: true }, used: [] };
    const written = server?.model
      ? await writtenAnswer(context, server.model, params, strong, { signal, onProgress: show })
      : server?.advice;
    if (typeof written === 'object') return written;
    if (written) base.notices.push(written);
    return quotedAnswer(context, found, strong);
  }

  const { answer, used, prompt, tokens } = await respond();
  const unused: Fate = prompt ? 'over budget' : 'spare';
  const fateOf = (it: Candidate): Fate =>
    used.includes(it) ? 'used' : passes(verdict) && strong.includes(it) ? unused : 'weak';
  const trace = {
    ...traceSearch(found, fateOf),
    gate: verdict,
    prompt,
    tokens,
    timings: { search, firstWord, total: elapsed() },
  };
  const result: Answer = { ...base, ending: 'complete', ...answer, trace };
  if (result.status === 'answered')
    return { ...result, ...readingOf(found), notices: [...result.notices, ...caveatsOn(found, result)] };
  const text = isBehind ? 'Not found yet: your notes are still being indexed.' : 'That is not in your notes.';
  const notices =
    seeksSeveral(query.text) && ABOUT_NOTES.test(query.text) ? [...result.notices, NOT_LISTED] : result.notices;
  return { ...result, text, notices, nearest: hitsOf(found.candidates, NEAREST) };
}
