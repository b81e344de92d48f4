import { emptyAnswer, type Answer } from '../../../../shared/answer';
import type { ChatAnswer, Turn } from '../../../../shared/chat';
import type { Params } from '../../../../shared/contract';
import { answerWith } from '../../../../shared/describe-figure';
import { FootnoteError, toFootnoteError } from '../../../../shared/errors';
import { withRowCounted } from '../../../../shared/figure';
import { folderName } from '../../../../shared/note-name';
import type { Call } from '../../../../shared/rpc';
import type { OpenFolders } from '../open-folders';
import type { FolderRuleStore } from '../../store/folder-rules';
import type { TurnStore } from '../../store/turn-store';
import { createAudience } from './audience';
import { foldersBehind, historyBefore, messagesOf } from './history';
import { checkScope } from './scope';

export interface Chats {
  send(params: Params<'send'>, callerGone: AbortSignal): Promise<Answer>;
  /** Resolves when what was written so far is saved. */
  stop(chatId: string): Promise<void>;
  stopAll(): void;
  read(chatId: string): Turn[];
  watch(chatId: string, call: Call<Turn[]>): Promise<void>;
  showVersion(params: Params<'showVersion'>): void;
  countRow(params: Params<'countRow'>): void;
}

type Ask = (params: Params<'ask'>, call: Call<Answer>) => Promise<Answer>;

/** An answer that is being written. A chat has at most one. */
interface Run {
  turn: Turn;
  versionId: number;
  stopper: AbortController;
  callerGone: AbortSignal;
  nextSave?: NodeJS.Timeout;
}

// The most of an answer that a crash can lose.
const SAVE_EVERY_MS = 250;

/** A version holds the user's own plan from its start, so that Retry finds it however the answer ended. */
function withEditedPlan(answer: Answer, { plan }: Pick<Params<'send'>, 'plan'>): ChatAnswer {
  return plan ? { plan, ...answer, isPlanEdited: true } : answer;
}

/** Questions asked within saved chats. A turn is on disk before its answer starts, and windows only show it. */
export function createChats(
  store: TurnStore,
  folders: OpenFolders,
  rules: Pick<FolderRuleStore, 'holdsLocalNotes'>,
  ask: Ask,
): Chats {
  const runs = new Map<string, { run: Run; finished: Promise<Answer> }>();
  // Answers that could not be saved stay on show for as long as Footnote runs, by their chat and turn.
  const unsaved = new Map<string, Turn>();
  const audience = createAudience(stopAbandoned);

  function stopAbandoned(): void {
    if (audience.isThere()) return;
    for (const { run } of runs.values()) if (run.callerGone.aborted) run.stopper.abort();
  }

  /** A saved turn as it stands at this moment. */
  function current(chatId: string, turn: Turn): Turn {
    if (turn.answer.ending !== 'writing') return turn;
    const live = runs.get(chatId)?.run.turn;
    if (live?.id === turn.id) return live;
    const kept = unsaved.get(`${chatId} ${turn.id}`);
    return kept?.version === turn.version ? kept : { ...turn, answer: { ...turn.answer, ending: 'interrupted' } };
  }
  const read = (chatId: string): Turn[] => store.shown(chatId).map((turn) => current(chatId, turn));

  function announce(chatId: string, turnId: string): void {
    const turn = store.get(chatId, turnId);
    if (turn) audience.tell(chatId, current(chatId, turn));
  }

  function saveSoFar(run: Run): void {
    run.nextSave = undefined;
    try {
      const isStillKept = store.setAnswer(run.versionId, run.turn.answer);
      if (!isStillKept) run.stopper.abort();
    } catch {
      // The last save meets the same fault, such as a full disk, and reports it.
    }
  }

  async function answerTo({ chatId, turnId, ...params }: Params<'send'>, run: Run): Promise<Answer> {
    const versions = store.versions(chatId);
    const { within, faults, history } = await folders.with(params.folder, async (opened) => ({
      ...(await checkScope(opened, params.within)),
      history: historyBefore(turnId, versions, params.folder, folders.all()),
    }));
    const historyIds = history.map(({ id }) => id);
    store.setContext(run.versionId, within, historyIds);
    if (within.length > 0 && faults.length === within.length)
      return { ...emptyAnswer(), status: 'not_found', ending: 'complete', text: faults.join(' ') };

    function onProgress(answer: Answer): void {
      run.turn = { ...run.turn, within, answer: withEditedPlan(answer, params), progressedAt: Date.now() };
      audience.tell(chatId, run.turn);
      if (answer.text !== '') run.nextSave ??= setTimeout(() => saveSoFar(run), SAVE_EVERY_MS);
    }
    const isOpen = (folder: string): boolean => folders.all().some(({ sync }) => sync.folder === folder);
    const also = params.also?.filter(isOpen);
    const forgotten = (params.also ?? []).filter((folder) => !isOpen(folder));
    const unasked = forgotten.map(
      (folder) => `${folderName(folder)} is no longer one of your folders, so it was not asked.`,
    );
    const staysLocal = foldersBehind(history, versions, params.folder).some((folder) => rules.holdsLocalNotes(folder));
    const answer = await ask(
      { ...params, within, also, staysLocal, history: history.flatMap(messagesOf) },
      { signal: run.stopper.signal, onProgress },
    );
    return { ...answer, notices: [...faults, ...unasked, ...answer.notices] };
  }

  async function finish(params: Params<'send'>, run: Run): Promise<Answer> {
    const outcome = await answerTo(params, run).catch((error: unknown): Answer => {
      return { ...run.turn.answer, ending: 'failed', error: toFootnoteError(error).message };
    });
    let answer = withEditedPlan(outcome, params);
    clearTimeout(run.nextSave);
    runs.delete(params.chatId);
    try {
      store.setAnswer(run.versionId, answer);
    } catch (error) {
      const notice = `This answer could not be saved, so copy it if you need it. ${toFootnoteError(error).message}`;
      answer = { ...answer, notices: [...answer.notices, notice] };
      unsaved.set(`${params.chatId} ${params.turnId}`, { ...run.turn, answer });
    }
    announce(params.chatId, params.turnId);
    return answer;
  }

  async function stop(chatId: string): Promise<void> {
    const running = runs.get(chatId);
    running?.run.stopper.abort();
    // Its own caller hears of a failure.
    await Promise.allSettled([running?.finished]);
  }

  function refuseIfWriting(chatId: string): void {
    if (runs.has(chatId))
      throw new FootnoteError('unavailable', 'An answer is still being written in this chat. Stop it first.');
  }

  return {
    async send(params, callerGone) {
      const { folder, chatId, turnId, question, within, also } = params;
      if (runs.get(chatId)?.run.turn.id === turnId) await stop(chatId);
      refuseIfWriting(chatId);
      const versionId = store.begin(
        folder,
        chatId,
        turnId,
        { question, within, also },
        withEditedPlan(emptyAnswer(), params),
      );
      const turn = { ...(store.get(chatId, turnId) as Turn), progressedAt: Date.now() };
      const run = { turn, versionId, stopper: new AbortController(), callerGone };
      audience.tell(chatId, turn);
      const finished = finish(params, run);
      runs.set(chatId, { run, finished });
      callerGone.addEventListener('abort', stopAbandoned);
      stopAbandoned();
      return finished;
    },
    stop,
    stopAll: () => runs.forEach(({ run }) => run.stopper.abort()),
    read,
    watch(chatId, call) {
      call.onProgress(read(chatId));
      return audience.join(chatId, call);
    },
    showVersion({ chatId, turnId, version }) {
      if (runs.get(chatId)?.run.turn.id === turnId) refuseIfWriting(chatId);
      store.show(chatId, turnId, version);
      announce(chatId, turnId);
    },
    countRow({ chatId, turnId, n, isCounted }) {
      const shown = store.versions(chatId).find((version) => version.turnId === turnId && version.isShown);
      if (!shown?.answer.figure) throw new FootnoteError('not-found', 'That answer has no rows to count.');
      store.setAnswer(shown.id, { ...shown.answer, ...answerWith(withRowCounted(shown.answer.figure, n, isCounted)) });
      announce(chatId, turnId);
    },
  };
}
