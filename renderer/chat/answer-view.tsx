import type { ReactNode } from 'react';
import type { Answer, Ending } from '../../shared/answer';
import { describeDays } from '../../shared/describe-days';
import { counted } from '../../shared/describe-work';
import { Failure } from '../controls/failure';
import type { Place } from '../source/place';
import { Chip } from './chip';
import { PassageList } from './passage-list';
import { TraceView } from './trace-view';
import { WrittenAnswer } from './written-answer';

interface Props {
  answer: Answer;
  onOpen: (place: Place) => void;
  onRetry?: (anyway: boolean) => void;
}

const ENDINGS: Partial<Record<Ending, string>> = {
  stopped: 'Stopped.',
  'too-long': 'The answer reached its length limit.',
  interrupted: 'Footnote closed before this answer was finished.',
};

const CODE_FENCES = /^(?:```|~~~).*\r?\n([^]*?)\s*(?:```|~~~)$/;

function Body({ answer, onOpen }: Props): ReactNode {
  const { status, mode, text, sentences, nearest, sources, ending } = answer;
  if (status === 'not_found') {
    return (
      <>
        <p>{text}</p>
        {nearest.length > 0 && <p className="quiet">The nearest passages:</p>}
        <PassageList hits={nearest} onOpen={onOpen} />
      </>
    );
  }
  if (sentences.length === 0) {
    const step = sources.length > 0 ? `Reading ${counted(sources.length, 'source')}…` : 'Searching your notes…';
    return ending === 'writing' && <output className="quiet working">{step}</output>;
  }
  if (mode === 'model') return <WrittenAnswer sentences={sentences} onOpen={onOpen} />;
  return (
    <>
      <p className="quiet">Quoted from your notes</p>
      {sentences.map((sentence, i) => (
        <blockquote key={i} dir="auto">
          {CODE_FENCES.test(sentence.text) ? <pre>{sentence.text.replace(CODE_FENCES, '$1')}</pre> : sentence.text}
          {sentence.citations.map((citation) => (
            <Chip key={citation.n} citation={citation} onOpen={onOpen} />
          ))}
        </blockquote>
      ))}
    </>
  );
}

export function AnswerView({ answer, onOpen, onRetry }: Props): ReactNode {
  const { ending, notices, error, gated, trace } = answer;
  const remarks = [...notices, ENDINGS[ending] ?? []].flat();
  return (
    <div className="answer">
      {answer.range && <p className="quiet">Looking at {describeDays(answer.range)}</p>}
      <Body answer={answer} onOpen={onOpen} />
      {remarks.map((remark) => (
        <p key={remark} className="quiet remark">
          {remark}
        </p>
      ))}
      <Failure>{error}</Failure>
      {onRetry && (gated || error !== undefined || remarks.length > 0) && (
        <button type="button" className="button" onClick={() => onRetry(trace?.gate.passed === false)}>
          {gated ? 'Ask anyway' : 'Retry'}
        </button>
      )}
      {trace && <TraceView trace={trace} />}
    </div>
  );
}
