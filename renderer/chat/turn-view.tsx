import { memo, useRef, useState, type ReactNode } from 'react';
import type { Asked, Turn } from '../../shared/chat';
import { asLookUp } from '../../shared/edit-plan';
import type { Plan } from '../../shared/plan';
import { IconButton } from '../controls/icon';
import { useReported } from '../controls/toast';
import { useStable } from '../controls/use-stable';
import { copyText } from '../desktop';
import type { Open, Place } from '../source/place';
import { withoutNotice } from './advice';
import { AnswerView } from './answer-view';
import { Question, QuestionEditor } from './question';
import { singleClick } from './single-click';
import { answerAsMarkdown } from './to-markdown';
import { TraceView } from './trace-view';
import type { TurnActions } from './use-chats';
import { citationsOf, versionLabel } from './wording';

interface Props extends TurnActions {
  turn: Turn;
  /** The answer's notice about getting a chat model. */
  advice?: string;
  showsAdvice: boolean;
  isBusy: boolean;
  onOpen: Open;
}

function Versions({ turn, showVersion }: Pick<Props, 'turn' | 'showVersion'>): ReactNode {
  const { id, version, versions } = turn;
  return (
    versions > 1 && (
      <div className="versions quiet">
        <IconButton
          icon="back"
          label="Earlier answer"
          disabled={version === 1}
          onClick={() => showVersion(id, version - 1)}
        />
        <span aria-live="polite">{versionLabel(turn)}</span>
        <IconButton
          icon="back"
          label="Later answer"
          disabled={version === versions}
          onClick={() => showVersion(id, version + 1)}
        />
      </div>
    )
  );
}

export const TurnView = memo(function TurnView(props: Props): ReactNode {
  const { turn, advice, showsAdvice, isBusy, askAgain, showVersion, countRow, dismiss, onOpen } = props;
  const { id, question, answer, version } = turn;
  const { draft } = answer;
  const article = useRef<HTMLElement>(null);
  const report = useReported();
  const [isEditing, setEditing] = useState(false);
  const open = useStable((place: Place) => onOpen(place, citationsOf(answer)));
  const isWriting = answer.ending === 'writing';
  const wasAskedAnyway = answer.trace?.gate?.overruled === true;
  const withoutAdvice = withoutNotice(answer, advice);

  function finishEditing(edited?: Asked): void {
    setEditing(false);
    if (edited) askAgain({ id, ...edited });
  }
  function answerWith(plan: Plan): void {
    // The chip that has the focus is about to go.
    article.current?.focus({ preventScroll: true });
    askAgain(turn, { plan });
  }
  function askAnyway(): void {
    // A list that the user changed has no other reading to fall back on, and no subject to search for.
    const editedList = answer.isPlanEdited && answer.plan?.intent === 'list' ? answer.plan : undefined;
    askAgain(turn, { anyway: true, plan: editedList && asLookUp(editedList, question) });
  }
  function copy(): void {
    report(copyText(answerAsMarkdown(showsAdvice ? answer : withoutAdvice, question)), 'Copied with its sources');
  }

  return (
    <article ref={article} tabIndex={-1} className="turn" aria-busy={isWriting}>
      {isEditing && !isBusy ? (
        <QuestionEditor key={version} asked={turn} onDone={finishEditing} />
      ) : (
        <Question question={question} within={turn.within} also={turn.also} />
      )}
      <AnswerView
        key={version}
        answer={withoutAdvice}
        question={question}
        onOpen={open}
        onPlan={isBusy ? undefined : answerWith}
        onCount={(n, isCounted) => countRow(id, n, isCounted)}
      />
      {advice && showsAdvice && (
        <p className="remark quiet">
          <span>{advice}</span>
          <IconButton icon="close" label="Dismiss this notice" onClick={() => dismiss(advice)} />
        </p>
      )}
      {answer.gated && (
        <button type="button" className="button" disabled={isBusy} onClick={singleClick(askAnyway)}>
          Ask anyway
        </button>
      )}
      {!isWriting && (
        <footer>
          <IconButton icon="copy" label="Copy with sources" onClick={copy} />
          {draft && (
            <button type="button" className="button" onClick={() => report(copyText(draft), 'Copied without sources')}>
              Copy without sources
            </button>
          )}
          <IconButton
            icon="retry"
            label="Retry"
            disabled={isBusy}
            onClick={singleClick(() => askAgain(turn, { anyway: wasAskedAnyway }))}
          />
          <IconButton icon="edit" label="Edit the question" disabled={isBusy} onClick={() => setEditing(true)} />
          <Versions turn={turn} showVersion={showVersion} />
          {answer.trace?.gate && <TraceView trace={answer.trace} />}
        </footer>
      )}
    </article>
  );
});
