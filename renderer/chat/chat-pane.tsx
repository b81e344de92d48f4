import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Turn } from '../../shared/chat';
import type { EngineState, FolderState } from '../../shared/state';
import { IconButton } from '../controls/icon';
import { shortcutOf, useCommands } from '../controls/use-commands';
import type { Open } from '../source/place';
import '../styles/answer.css';
import '../styles/chat.css';
import '../styles/plan.css';
import { Composer } from './composer';
import { EmptyChat } from './empty-chat';
import { TurnView } from './turn-view';
import type { Chats } from './use-chats';
import { useEscapeToStop } from './use-escape-to-stop';
import { Waiting } from './waiting';

interface Props {
  chats: Chats;
  folder: FolderState;
  state: EngineState;
  onOpen: Open;
  /** For the start of the bar. */
  children: ReactNode;
}

// Within this of the end, the reader is following the answer rather than reading further up.
const FOLLOW_PX = 60;
// Drawing a long chat at once would stall the window.
const TURNS_AT_ONCE = 8;

function Turns({ turns, chats, onOpen }: { turns: Turn[]; chats: Chats; onOpen: Open }): ReactNode {
  const [first, setFirst] = useState(Math.max(0, turns.length - TURNS_AT_ONCE));
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastAnswer = turns.at(-1)?.answer;
  useLayoutEffect(() => {
    following.current = true;
  }, [turns.length]);
  useLayoutEffect(() => {
    // No further than the question, so that a long answer is read from its start.
    if (following.current) scroller.current?.lastElementChild?.scrollIntoView({ block: 'start' });
  }, [lastAnswer]);
  const advice = chats.adviceIn(turns).slice(first);
  const showEarlier = (): void => setFirst(Math.max(0, first - TURNS_AT_ONCE));
  return (
    <div
      ref={scroller}
      className="turns"
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        if (scrollTop > 0 && scrollTop < clientHeight) showEarlier();
      }}
    >
      {first > 0 && (
        <button type="button" className="link earlier" onClick={showEarlier}>
          Show earlier questions
        </button>
      )}
      {turns.slice(first).map((turn, i) => (
        <TurnView
          key={turn.id}
          turn={turn}
          advice={advice[i]?.text}
          showsAdvice={advice[i]?.isShown === true}
          isBusy={chats.stop !== undefined}
          onOpen={onOpen}
          {...chats.turnActions}
        />
      ))}
    </div>
  );
}

export function ChatPane({ chats, folder, state: { models, folders }, onOpen, children }: Props): ReactNode {
  const { chatId, title, turns, draft, setDraft, send, stop } = chats;
  function save(): void {
    if (title) chats.save(chatId, title);
  }
  useCommands({ exportChat: save });
  useEscapeToStop(stop);
  const writing = turns?.find(({ answer }) => answer.ending === 'writing');
  const status = stop ? 'Answering' : 'The answer is ready';
  return (
    <main className="chat">
      <header>
        {children}
        {title ? <h1 dir="auto">{title}</h1> : <span />}
        {title && <IconButton icon="export" label="Export chat" hint={shortcutOf('exportChat')} onClick={save} />}
      </header>
      {draft && turns?.length === 0 && <EmptyChat folder={folder} models={models} send={send} onOpen={onOpen} />}
      {turns && turns.length > 0 && <Turns key={chatId} turns={turns} chats={chats} onOpen={onOpen} />}
      {writing && <Waiting turn={writing} askAgain={chats.turnActions.askAgain} />}
      <output className="unseen">{turns?.length ? status : ''}</output>
      {draft && (
        <Composer
          folder={folder}
          folders={folders}
          chatId={chatId}
          draft={draft}
          setDraft={setDraft}
          send={send}
          stop={stop}
        />
      )}
    </main>
  );
}
