import type { Answer } from '../../../shared/answer';
import { messageOf } from '../../../shared/errors';
import type { Trace } from '../../../shared/trace';
import { PromptTooLong, streamChat, type ChatModel } from '../models/chat/chat-model';
import type { Preferences } from '../store/preferences';
import { fitPrompt, type CountTokens, type Prompt, type PromptParts } from './budget';

export interface WriteJob {
  model: ChatModel;
  parts: PromptParts;
  count: CountTokens;
  preferences: Preferences;
  signal: AbortSignal;
  /** Called with the empty reply as each prompt is sent, then as the reply grows. */
  onReply: (reply: string, prompt: Prompt) => void;
}

export interface Written extends Pick<Answer, 'ending' | 'error'> {
  reply: string;
  prompt?: Prompt;
  tokens?: Trace['tokens'];
}

const ANSWER_TOKENS = 600;
// For the rules and the question, on top of the budget.
const FRAME_TOKENS = 800;
// Any change of window makes Ollama reload the model, so it moves in large steps and never by question.
const WINDOW_STEP = 4096;
// Chat models need more tokens than ours for most text. This holds until an answer gives the true ratio.
const FIRST_RATIO = 1.25;
const RATIO_RANGE = [0.5, 4] as const;
const SHRINK = 0.6;
// Showing a reply reads all of it again. Waiting until it has grown by a share keeps that work in proportion to its length.
const SHOW_AT_GROWTH = 1.01;

export function windowFor(model: ChatModel, promptBudget: number): number {
  return Math.min(
    Math.ceil((promptBudget + FRAME_TOKENS + ANSWER_TOKENS) / WINDOW_STEP) * WINDOW_STEP,
    model.contextLength,
  );
}

/** Streams the model's reply to the fullest prompt that it accepts. */
export async function write({ model, parts, count, preferences, signal, onReply }: WriteJob): Promise<Written> {
  const { promptBudget } = preferences.settings();
  const window = windowFor(model, promptBudget);
  const answerTokens = Math.min(ANSWER_TOKENS, Math.floor(window / 4));
  const ratio = preferences.tokenRatio(model.name) ?? FIRST_RATIO;
  const limits = { budget: promptBudget / ratio, ceiling: (window - answerTokens) / ratio };

  let prompt = await fitPrompt(parts, count, limits);
  let error = 'The question and one passage are too long for it. Ask more briefly.';
  while (prompt) {
    let reply = '';
    let shownLength = 0;
    const tokens = { estimated: Math.round(prompt.tokens * ratio), window };
    try {
      onReply(reply, prompt);
      for await (const piece of streamChat(model, prompt.messages, { window, answerTokens }, signal)) {
        if (piece.kind === 'text') {
          reply += piece.text;
          if (reply.length < shownLength * SHOW_AT_GROWTH) continue;
          shownLength = reply.length;
          onReply(reply, prompt);
          continue;
        }
        if (piece.promptTokens) {
          const measured = Math.min(Math.max(piece.promptTokens / prompt.tokens, RATIO_RANGE[0]), RATIO_RANGE[1]);
          preferences.setTokenRatio(model.name, measured);
        }
        const counted = { ...tokens, prompt: piece.promptTokens, answer: piece.answerTokens };
        return { reply, prompt, tokens: counted, ending: piece.cutShort ? 'too-long' : 'complete' };
      }
      throw new Error('Its reply ended before it was finished. Try again.');
    } catch (cause) {
      if (signal.aborted) return { reply, prompt, tokens, ending: 'stopped' };
      error = messageOf(cause);
      if (reply !== '' || !(cause instanceof PromptTooLong)) return { reply, prompt, tokens, ending: 'failed', error };
      prompt = await smaller(prompt);
    }
  }
  return { reply: '', ending: 'failed', error };

  async function smaller(rejected: Prompt): Promise<Prompt | undefined> {
    const { budget } = limits;
    return (
      (await fitPrompt(parts, count, { budget, ceiling: rejected.tokens * SHRINK })) ??
      fitPrompt({ ...parts, history: [] }, count, { budget: 0, ceiling: rejected.tokens - 1 })
    );
  }
}
