import type { Message } from '../../../shared/contract/questions';
import type { Embedder } from '../models/models';
import type { ChatMessage } from '../models/chat/chat-model';
import type { Candidate } from '../search/candidate';
import { buildPrompt, type Asking } from './prompt';
import type { Source } from './source';

export type CountTokens = (messages: ChatMessage[]) => Promise<number>;

export interface PromptParts extends Asking {
  /** Best first. */
  candidates: Candidate[];
  toSources: (candidates: Candidate[]) => Source[];
}

export interface Prompt {
  messages: ChatMessage[];
  sources: Source[];
  /** The candidates that the sources are made of. */
  used: Candidate[];
  /** By our own count. */
  tokens: number;
}

// What a chat template adds around each message.
const TOKENS_PER_MESSAGE = 5;
// The conversation may take this share of the budget. The rest is for the notes.
const HISTORY_SHARE = 0.25;

/** Counts with the embedder's tokenizer, and by bytes where that is missing or does not know the script. */
export function tokenCounter(embedder: Embedder | undefined): CountTokens {
  return async (messages) => {
    const texts = messages.map(({ content }) => content);
    const counts = await embedder?.countTokens(texts);
    return texts.reduce((sum, text, i) => {
      const bytes = Buffer.byteLength(text);
      return sum + TOKENS_PER_MESSAGE + Math.ceil(Math.max(counts?.[i] ?? bytes / 3, bytes / 6));
    }, 0);
  };
}

/**
 * The fullest prompt that spends at most `budget` tokens on notes and conversation and `ceiling` in all.
 * Gives nothing if not even one passage fits.
 */
export async function fitPrompt(
  { history, candidates, toSources, ...asking }: PromptParts,
  count: CountTokens,
  limits: { budget: number; ceiling: number },
): Promise<Prompt | undefined> {
  async function build(kept: Message[], used: Candidate[]): Promise<Prompt> {
    const sources = toSources(used);
    const messages = buildPrompt({ ...asking, history: kept }, sources);
    return { messages, sources, used, tokens: await count(messages) };
  }
  const bare = (await build([], [])).tokens;
  const budget = Math.min(limits.budget, limits.ceiling - bare);

  // Whole turns only, and the oldest go first.
  let kept: Message[] = [];
  for (let i = history.length - 1; i >= 0; i--) {
    if (history[i]?.role !== 'user') continue;
    if ((await build(history.slice(i), [])).tokens > bare + budget * HISTORY_SHARE) break;
    kept = history.slice(i);
  }

  let best: Prompt | undefined;
  for (const candidate of candidates) {
    const fuller = await build(kept, [...(best?.used ?? []), candidate]);
    // The best passage may overdraw the budget, though never the model's window.
    if (fuller.tokens <= (best ? bare + budget : limits.ceiling)) best = fuller;
  }
  return best;
}
