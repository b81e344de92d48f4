import { messageOf } from '../../../shared/errors';
import type { Finding } from '../../../shared/state';
import { windowFor } from '../answer/write';
import { streamChat, type ChatServer } from '../models/chat/chat-model';

// Some servers refuse a smaller limit.
const REPLY_TOKENS = 16;

/** Has the model answer a greeting. A list of models proves nothing, since some servers give it without a key. */
export async function testServer(
  { model, host, advice = '' }: ChatServer,
  promptBudget: number,
  signal: AbortSignal,
): Promise<Finding> {
  const subject = 'Chat model';
  if (!model) return { subject, status: 'failed', detail: advice };
  const options = { window: windowFor(model, promptBudget), answerTokens: REPLY_TOKENS };
  try {
    for await (const piece of streamChat(model, [{ role: 'user', content: 'Say OK.' }], options, signal)) {
      if (piece.kind === 'done') break;
    }
  } catch (error) {
    return { subject, status: 'failed', detail: messageOf(error) };
  }
  const context = `${model.contextLength.toLocaleString('en')} tokens`;
  return { subject, status: 'ok', detail: `${model.name} at ${host} answers, with a context of ${context}.` };
}
