import { useLayoutEffect, useRef, type ReactNode } from 'react';
import type { Place } from '../source/place';
import '../styles/chat.css';
import { AnswerView } from './answer-view';
import { Composer } from './composer';
import type { Chats } from './use-chats';

interface Props {
  chats: Chats;
  folderName: string;
  onOpen: (place: Place) => void;
}

// Within this of the end, the reader is following the answer rather than reading further up.
const FOLLOW_PX = 60;

export function ChatPane({ chats, folderName, onOpen }: Props): ReactNode {
  const { chatId, turns, send, stop } = chats;
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastAnswer = turns.at(-1)?.answer;

  useLayoutEffect(() => {
    following.current = true;
  }, [chatId, turns.length]);
  useLayoutEffect(() => {
    if (following.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  }, [lastAnswer]);

  return (
    <main className="chat">
      <div
        ref={scroller}
        className="turns"
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < FOLLOW_PX;
        }}
      >
        {turns.length === 0 && (
          <div className="empty-chat">
            <h1>Ask {folderName}</h1>
            <p className="quiet">Every answer points to its sources. Click one to read it in your note.</p>
          </div>
        )}
        {turns.map(({ id, question, answer }) => (
          <article key={id} className="turn" aria-busy={answer.ending === 'writing'}>
            <h2 dir="auto">{question}</h2>
            <AnswerView
              answer={answer}
              onOpen={onOpen}
              onRetry={stop ? undefined : (anyway) => send(question, id, anyway)}
            />
          </article>
        ))}
      </div>
      <Composer chatId={chatId} send={send} stop={stop} />
    </main>
  );
}
