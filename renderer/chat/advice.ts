import type { Answer } from '../../shared/answer';
import type { Turn } from '../../shared/chat';

/** An answer's notice about getting a chat model, which every answer carries for as long as there is none. */
export interface Advice {
  text: string;
  isShown: boolean;
}

/**
 * For each turn, its advice, if it has any. Each is shown once in a chat, unless it was dismissed.
 * `current` is what the chat server's state calls for now. Older advice is known by its first word.
 */
export function adviceIn(turns: Turn[], current: string | undefined, dismissed: string[]): (Advice | undefined)[] {
  const seen = new Set(dismissed);
  return turns.map(({ answer }) => {
    const text = answer.notices.find((notice) => notice === current || notice.startsWith('Ollama '));
    if (text === undefined) return undefined;
    const isShown = !seen.has(text);
    seen.add(text);
    return { text, isShown };
  });
}

export function withoutNotice(answer: Answer, text: string | undefined): Answer {
  return { ...answer, notices: answer.notices.filter((notice) => notice !== text) };
}

/** The turns with only the advice that the screen shows. */
export function withAdviceOnce(turns: Turn[], current: string | undefined, dismissed: string[]): Turn[] {
  const advice = adviceIn(turns, current, dismissed);
  return turns.map((turn, i) =>
    advice[i]?.isShown ? turn : { ...turn, answer: withoutNotice(turn.answer, advice[i]?.text) },
  );
}
