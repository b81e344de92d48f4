import { Fragment, type ReactNode } from 'react';
import type { Answer, Ending, Sentence } from '../../shared/answer';
import { describeDays } from '../../shared/describe-days';
import { counted } from '../../shared/describe-work';
import { noteName } from '../../shared/note-name';
import { readable } from '../../shared/readable';
import { Failure } from '../controls/failure';
import { useLongList } from '../controls/long-list';
import { WorkBar } from '../controls/work-bar';
import { PassageList } from '../source/passage-list';
import { placeOf, type Place } from '../source/place';
import { Chip } from './chip';
import { WrittenAnswer } from './written-answer';

interface Props {
  answer: Answer;
  onOpen: (place: Place) => void;
}

const ENDINGS: Partial<Record<Ending, string>> = {
  stopped: 'Stopped.',
  'too-long': 'The answer reached its length limit.',
  interrupted: 'Footnote closed before this answer was finished.',
};
const CODE_FENCES = /^(?:```|~~~).*\r?\n([^]*?)\s*(?:```|~~~)$/;
const BOX = /^(?:\[(.)\]|TODO|(DONE)) /;

const chipsOf = ({ citations }: Sentence, onOpen: Props['onOpen']): ReactNode =>
  citations.map((citation) => <Chip key={citation.n} citation={citation} onOpen={onOpen} />);

function Items({ answer, onOpen }: Props): ReactNode {
  const { shown, more } = useLongList(answer.sentences, 40);
  return (
    <>
      <ul className="items">
        {shown.map((sentence, i) => (
          <li key={i} dir="auto">
            {sentence.text.replace(BOX, (_, mark?: string, done?: string) =>
              done || /x/i.test(mark ?? '') ? '☑ ' : mark === '-' ? '☒ ' : '☐ ',
            )}
            {chipsOf(sentence, onOpen)}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

function Quotes({ answer, onOpen }: Props): ReactNode {
  return (
    <>
      <p className="quiet">Quoted from your notes</p>
      {answer.sentences.map((sentence, i) => (
        <Fragment key={i}>
          {sentence.lead.trim() && <p className="quiet">{sentence.lead.trim()}</p>}
          <blockquote dir="auto">
            {CODE_FENCES.test(sentence.text) ? (
              <pre>{sentence.text.replace(CODE_FENCES, '$1')}</pre>
            ) : (
              readable(sentence.text)
            )}
            {chipsOf(sentence, onOpen)}
            {sentence.citations[0]?.borrowed && <small className="warning-sign quiet">someone else's words</small>}
          </blockquote>
        </Fragment>
      ))}
    </>
  );
}

/** What the model was given, shown while it is still reading. */
function Sources({ answer: { sources }, onOpen }: Props): ReactNode {
  const { shown, more } = useLongList(sources, 8);
  return (
    <div className="sources quiet">
      <ul aria-label="Sources">
        {shown.map((source) => (
          <li key={source.n}>
            <button type="button" title={source.path} onClick={() => onOpen(placeOf(source))}>
              <b>{source.n}</b> <bdi>{noteName(source.path)}</bdi>
            </button>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

function Body(props: Props): ReactNode {
  const { status, mode, kind, text, sentences, nearest, sources, ending, progress } = props.answer;
  if (status === 'not_found') {
    return (
      <>
        {kind !== 'list' && <p>{text}</p>}
        {nearest.length > 0 && <p className="quiet">The nearest passages:</p>}
        <PassageList hits={nearest} onOpen={props.onOpen} />
      </>
    );
  }
  if (sentences.length > 0) {
    if (mode === 'model') return <WrittenAnswer sentences={sentences} onOpen={props.onOpen} />;
    return kind === 'list' || kind === 'summary' ? <Items {...props} /> : <Quotes {...props} />;
  }
  if (ending !== 'writing') return undefined;
  if (progress)
    return (
      <WorkBar
        work={{
          label: progress.round === 1 ? 'Reading the notes part by part' : 'Condensing what was read',
          share: progress.share,
        }}
      />
    );
  return (
    <p className="quiet working">
      {sources.length > 0 ? `Reading ${counted(sources.length, 'source')}…` : 'Searching your notes…'}
    </p>
  );
}

export function AnswerView(props: Props): ReactNode {
  const { mode, sources, reading, range, ending, notices, error } = props.answer;
  return (
    <div className="answer">
      {reading ? (
        <p className="reading">{reading}</p>
      ) : (
        range && <p className="quiet">Looking at {describeDays(range)}</p>
      )}
      {mode === 'model' && sources.length > 0 && <Sources {...props} />}
      <Body {...props} />
      {[...notices, ENDINGS[ending] ?? []].flat().map((remark) => (
        <p key={remark} className="quiet">
          {remark}
        </p>
      ))}
      <Failure>{error}</Failure>
    </div>
  );
}
