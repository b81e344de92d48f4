import { emptyAnswer, type Answer, type Sentence } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import type { Call } from '../../../shared/rpc';
import type { Library } from '../library/library';
import type { Models } from '../models/models';
import type { Candidate } from '../search/candidate';
import { find, hitsOf } from '../search/search';
import type { Preferences } from '../store/preferences';
import { tokenCounter } from './budget';
import type { ChatServer } from './chat-server';
import { checkClaim } from './check';
import { parseClaims } from './claims';
import { passesGate } from './gate';
import { REFUSAL } from './prompt';
import { quoteAnswer } from './quotes';
import { strongest, toSources } from './select';
import type { Source } from './source';
import { write } from './write';

export interface AskContext {
  library: Library;
  models: Models;
  preferences: Preferences;
  probe: (model: string | undefined, signal: AbortSignal) => Promise<ChatServer>;
}

const CANDIDATES = 20;
const NEAREST = 3;

function content(sentences: Sentence[], sources: Source[]): Pick<Answer, 'text' | 'sentences' | 'sources'> {
  const marked = sentences.map(({ lead, text, citations }) => {
    const marks = [...new Set(citations.map(({ n }) => `[${n}]`))].join('');
    return `${lead}${text}${marks && (text.endsWith('```') ? '\n' : ' ')}${marks}`;
  });
  return {
    text: marked.join(''),
    sentences,
    sources: sources.map(({ n, path, start, end, text, score }) => ({ n, path, start, end, text, score })),
  };
}

/** From a question to an answer with checked citations. */
export async function ask(context: AskContext, params: Params<'ask'>, call: Call<Answer>): Promise<Answer> {
  const { library, models, preferences } = context;
  const found = await find(library, models, { ...params, limit: CANDIDATES });
  const isBehind = library.isBehind();
  const notices = library.notices();
  const base: Answer = { ...emptyAnswer(), notices, range: found.query.time?.range, ending: 'complete' };
  const notFound: Partial<Answer> = {
    status: 'not_found',
    text: isBehind ? 'Not found yet: your notes are still being indexed.' : 'That is not in your notes.',
    nearest: hitsOf(found.candidates, NEAREST),
  };
  if (!passesGate(found)) return { ...base, ...notFound };

  const candidates = strongest(found.candidates);
  const sourcesOf = (chosen: Candidate[]): Source[] => toSources(chosen, library.index);
  const inQuotes = (why?: string): Answer => {
    const sources = sourcesOf(candidates);
    return {
      ...base,
      ...content(quoteAnswer(found.query, sources), sources),
      notices: why ? [...notices, why] : notices,
    };
  };
  if (params.quotes) return inQuotes();
  const { model, advice } = await context.probe(params.model, call.signal);
  if (call.signal.aborted) return { ...base, ending: 'stopped' };
  if (!model) return inQuotes(advice);

  const written = (reply: string, sources: Source[], finished: boolean): Answer => {
    const claims = REFUSAL.startsWith(reply.trim()) && !finished ? [] : parseClaims(reply, finished);
    const sentences = claims.map((claim, i): Sentence => {
      const checked = checkClaim(claim, sources);
      return finished || i < claims.length - 1 ? checked : { ...checked, support: 'unchecked', reason: undefined };
    });
    return { ...base, mode: 'model', model: model.name, ...content(sentences, sources) };
  };
  const { reply, prompt, ending, error } = await write({
    model,
    parts: { ...params, candidates, toSources: sourcesOf },
    count: tokenCounter(library.embedder()),
    preferences,
    signal: call.signal,
    onReply: (soFar, { sources }) => call.onProgress({ ...written(soFar, sources, false), ending: 'writing' }),
  });
  if (reply.trim() === '' && ending !== 'stopped') {
    return inQuotes(`${model.name} could not answer: ${error ?? 'its reply was empty'}.`);
  }
  if (reply.trim().toUpperCase().startsWith(REFUSAL)) return { ...base, ...notFound, mode: 'model', model: model.name };
  const answer = written(reply, prompt?.sources ?? [], ending === 'complete');
  return { ...answer, ending, error: error && `${model.name} stopped in mid-answer: ${error}` };
}
