import type { Answer } from '../../../shared/answer';
import type { Embedder, Models, PairJudge } from '../models/models';
import type { ChatModel } from '../models/chat/chat-model';
import type { Candidate } from '../search/candidate';
import type { Preferences } from '../store/preferences';
import { tokenCounter } from './budget';
import { contentOf, type Outcome } from './outcome';
import type { Asking } from './prompt';
import { isPastReasoning } from './reply/reasoning';
import { isRefusal } from './reply/refusal';
import { createReplyReader } from './reply/reply-reader';
import type { Request } from './request';
import type { Source } from './source';
import { write } from './write';

/** What it takes to have a chat model write an answer, and to check it. */
export interface Writer {
  toSources: (candidates: Candidate[]) => Source[];
  /** Its tokenizer measures the prompt. */
  embedder: () => Embedder | undefined;
  checker: () => Promise<PairJudge | undefined>;
  models: Pick<Models, 'beforeLanes'>;
  preferences: Preferences;
}

/** Has the chat model answer from the candidates. Gives the reason instead if it wrote nothing. */
export async function writtenAnswer(
  { toSources, embedder, checker: loadChecker, models, preferences }: Writer,
  model: ChatModel,
  { question, subject, history, today, instructions, task, wish }: Asking & Pick<Request, 'subject'>,
  candidates: Candidate[],
  { signal, onProgress }: { signal: AbortSignal; onProgress: (soFar: Partial<Answer>, used: Candidate[]) => void },
): Promise<Outcome | string> {
  const by = { mode: 'model', model: model.name } as const;
  const shown = (soFar: string): string => (model.thinks && !isPastReasoning(soFar) ? '' : soFar);
  // It loads while the chat model reads the prompt.
  const checker = loadChecker();
  let used: Candidate[] = [];
  const reader = createReplyReader({ question, subject, task }, checker, (sentences, sources) =>
    onProgress({ ...by, ...contentOf(sentences, sources) }, used),
  );
  const { reply, prompt, ending, error, tokens } = await models.beforeLanes(() =>
    write({
      model,
      parts: { question, history, today, instructions, task, wish, candidates, toSources },
      count: tokenCounter(embedder()),
      preferences,
      signal,
      onReply(soFar, sent) {
        used = sent.used;
        reader.update(shown(soFar), sent.sources);
      },
    }),
  );
  const sources = prompt?.sources ?? [];
  const sentences = await reader.finish(ending === 'complete' ? reply : shown(reply), sources, ending === 'complete');
  const [first] = sentences;
  if (!first && ending !== 'stopped')
    return `${model.name} could not answer. ${error ?? 'Its reply was empty. Try again, or choose another model in Settings.'}`;

  // A model that opens by declining and goes on to guess has still declined.
  const declined = first && isRefusal(first.text) && !sentences.some(({ support }) => support === 'supported');
  const answer: Partial<Answer> = declined
    ? { ...by, status: 'not_found' }
    : {
        ...by,
        ...contentOf(sentences, sources),
        ending,
        error: error && `${model.name} stopped in mid-answer. ${error}`,
      };
  return { answer, used: prompt?.used ?? [], prompt: prompt?.messages, tokens };
}
