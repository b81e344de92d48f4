import { streamChat, type ChatMessage, type ChatModel } from './chat-model';

// The user waits for this before the search begins. A loaded model needs a few seconds on a CPU.
const TIME_LIMIT_MS = 10_000;
// One short sentence, and the JSON around it.
const REPLY_TOKENS = 80;

/**
 * A short reply by JSON schema, still to be validated. It is only ever a help, so a server that refuses, fails or is
 * slow gives nothing. `window` must be that of the answers, or Ollama loads the model again.
 */
export async function askForJson(
  model: ChatModel,
  messages: ChatMessage[],
  { format, window }: { format: object; window: number },
  signal: AbortSignal,
): Promise<string | undefined> {
  const tooSlow = new AbortController();
  const timer = setTimeout(() => tooSlow.abort(), TIME_LIMIT_MS);
  const options = { format, window, answerTokens: REPLY_TOKENS };
  let reply = '';
  try {
    for await (const piece of streamChat(model, messages, options, AbortSignal.any([signal, tooSlow.signal]))) {
      if (piece.kind === 'text') reply += piece.text;
    }
    return reply;
  } catch {
    return undefined;
  } finally {
    clearTimeout(timer);
  }
}
