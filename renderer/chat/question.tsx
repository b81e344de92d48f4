import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Asked } from '../../shared/chat';
import { MAX_QUESTION_CHARS } from '../../shared/contract/fields';
import { QuestionBox } from './question-box';
import { AlsoAsked, Scope } from './scope';

// About four lines of the heading. A longer question would push its answer out of sight.
const FOLD_CHARS = 300;
const FOLD_LINES = 4;

export function Question({ question, within, also }: Asked): ReactNode {
  const [isUnfolded, setUnfolded] = useState(false);
  const isLong = question.length > FOLD_CHARS || question.split('\n').length > FOLD_LINES;
  return (
    <>
      <h2 dir="auto" className={isLong && !isUnfolded ? 'folded' : undefined}>
        {question}
      </h2>
      {isLong && (
        <button type="button" className="link" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
          {isUnfolded ? 'Fold the question' : 'Show the whole question'}
        </button>
      )}
      <Scope within={within} />
      <AlsoAsked also={also} />
    </>
  );
}

export function QuestionEditor({ asked, onDone }: { asked: Asked; onDone: (edited?: Asked) => void }): ReactNode {
  const [text, setText] = useState(asked.question);
  const [within, setWithin] = useState(asked.within);
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => box.current?.select(), []);
  const question = text.trim();
  const resend = (): void => onDone(question ? { question, within, also: asked.also } : undefined);
  function onKeyDown({ key }: KeyboardEvent): boolean {
    if (key === 'Escape') onDone();
    return key === 'Escape';
  }
  return (
    <div className="editor">
      <QuestionBox
        ref={box}
        aria-label="Edit your question"
        maxLength={MAX_QUESTION_CHARS}
        value={text}
        onChange={({ target }) => setText(target.value)}
        onKeyDown={onKeyDown}
        onSubmit={resend}
      />
      <Scope within={within} onRemove={(path) => setWithin(within.filter((other) => other !== path))} />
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
