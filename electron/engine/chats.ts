import { emptyAnswer, type Answer } from '../../shared/answer';
import type { Turn } from '../../shared/chat';
import type { Message } from '../../shared/contract/questions';
import type { Params } from '../../shared/contract';
import { FootnoteError, toFootnoteError } from '../../shared/errors';
import type { Call } from '../../shared/rpc';
import type { ChatStore } from './store/chat-store';

export interface Chats {
  send(params: Params<'send'>, call: Call<Answer>): Promise<Answer>;
  read(chatId: string): Turn[];
  remove(chatId: string): void;
  restore(chatId: string): void;
}

type Ask = (params: Params<'ask'>, call: Call<Answer>) => Promise<Answer>;

// The most of an answer that a crash can lose.
const SAVE_EVERY_MS = 250;

function historyOf(turns: Turn[]): Message[] {
  return turns.flatMap(({ question, answer }): Message[] => [
    { role: 'user', text: question },
    // Without its numbers, which mean other sources in the next prompt.
    { role: 'assistant', text: answer.sentences.map(({ lead, text }) => lead + text).join('') || answer.text },
  ]);
}

/** Questions asked within saved chats. A turn is on disk before its answer starts. */
export function createChats(store: ChatStore, ask: Ask): Chats {
  const writing = new Set<string>();
  const undos = new Map<string, () => void>();

  return {
    async send({ chatId, turnId, ...params }, { signal, onProgress }) {
      const turns = store.turns(chatId);
      const position = turns.findIndex(({ id }) => id === turnId);
      const history = historyOf(position < 0 ? turns : turns.slice(0, position));
      let answer = emptyAnswer();
      let savedAt = -Infinity;
      const begin = (): void =>
        store.begin(params.folder, chatId, { id: turnId, question: params.question, within: params.within, answer });
      // A retry that never gets a word out must not cost the answer that was there.
      let isKeepingOld = Boolean(turns[position]?.answer.text);
      function save(): void {
        if (!isKeepingOld) return store.update(chatId, turnId, answer);
        isKeepingOld = answer.text === '';
        if (!isKeepingOld && store.turns(chatId).length > 0) begin();
      }
      if (!isKeepingOld) begin();
      writing.add(turnId);
      onProgress(answer);

      function keep(soFar: Answer): void {
        onProgress((answer = soFar));
        if (soFar.text === '' || performance.now() - savedAt < SAVE_EVERY_MS) return;
        save();
        savedAt = performance.now();
      }
      try {
        answer = await ask({ ...params, history, quotes: false }, { signal, onProgress: keep });
      } catch (error) {
        answer = { ...answer, ending: 'failed', error: toFootnoteError(error).message };
      } finally {
        writing.delete(turnId);
      }
      save();
      return answer;
    },
    remove(chatId) {
      // A second click must not replace the way back with an empty one.
      if (store.turns(chatId).length > 0) undos.set(chatId, store.remove(chatId));
    },
    restore(chatId) {
      const undo = undos.get(chatId);
      if (!undo) throw new FootnoteError('not-found', 'That chat can no longer be brought back.');
      undo();
      undos.delete(chatId);
    },
    read: (chatId) =>
      store
        .turns(chatId)
        .map((turn) =>
          turn.answer.ending === 'writing' && !writing.has(turn.id)
            ? { ...turn, answer: { ...turn.answer, ending: 'interrupted' } }
            : turn,
        ),
  };
}
