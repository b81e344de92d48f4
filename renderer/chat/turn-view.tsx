import { memo, useEffect, useRef, useState, type ReactNode } from 'react';
import type { Turn } from '../../shared/chat';
import { MAX_QUESTION_CHARS } from '../../shared/contract/fields';
import { IconButton } from '../controls/icon';
import { useReported } from '../controls/toast';
import { useStable } from '../controls/use-stable';
import { copyText } from '../desktop';
import type { Open, Place } from '../source/place';
import { AnswerView } from './answer-view';
import { QuestionBox } from './question-box';
import { Scope } from './scope';
import { answerAsMarkdown } from './to-markdown';
import { TraceView } from './trace-view';
import type { Send } from './use-chats';

function QuestionEditor({ question, onDone }: { question: string; onDone: (edited?: string) => void }): ReactNode {
  const [text, setText] = useState(question);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.select(), []);
  const resend = (): void => onDone(text.trim() || undefined);
  return (
    <div className="editor">
      <QuestionBox
        ref={box}
        aria-label="Edit your question"
        maxLength={MAX_QUESTION_CHARS}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={({ key }) => key === 'Escape' && (onDone(), true)}
        onSubmit={resend}
      />
      <div className="actions">
        <button type="button" className="button primary" onClick={resend}>
          Ask again
        </button>
        <button type="button" className="button" onClick={() => onDone()}>
          Cancel
        </button>
      </div>
    </div>
  );
}

export const TurnView = memo(function TurnView({
  turn,
  send,
  isBusy,
  onOpen,
}: {
  turn: Turn;
  send: Send;
  isBusy: boolean;
  onOpen: Open;
}): ReactNode {
  const { question, within, answer } = turn;
  const report = useReported();
  const [isEditing, setEditing] = useState(false);
  const open = useStable((place: Place) =>
    onOpen(
      place,
      answer.sentences.flatMap(({ citations }) => citations),
    ),
  );
  const isWriting = answer.ending === 'writing';
  function finishEditing(edited?: string): void {
    setEditing(false);
    if (edited) send({ ...turn, question: edited });
  }
  return (
    <article className="turn" aria-busy={isWriting}>
      {isEditing && !isBusy ? (
        <QuestionEditor question={question} onDone={finishEditing} />
      ) : (
        <h2 dir="auto">{question}</h2>
      )}
      <Scope within={within} />
      <AnswerView answer={answer} onOpen={open} />
      {answer.gated && (
        <button type="button" className="button" disabled={isBusy} onClick={() => send({ ...turn, anyway: true })}>
          Ask anyway
        </button>
      )}
      {!isWriting && (
        <footer>
          <IconButton
            icon="copy"
            label="Copy with sources"
            onClick={() => report(copyText(answerAsMarkdown(answer)), 'Copied with its sources')}
          />
          <IconButton
            icon="retry"
            label="Retry"
            disabled={isBusy}
            onClick={() => send({ ...turn, anyway: !answer.gated && answer.trace?.gate?.passed === false })}
          />
          <IconButton icon="edit" label="Edit the question" disabled={isBusy} onClick={() => setEditing(true)} />
          {answer.trace?.gate && <TraceView trace={answer.trace} />}
        </footer>
      )}
    </article>
  );
});
