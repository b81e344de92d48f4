import { Fragment, type ReactNode } from 'react';
import type { Answer } from '../../shared/answer';
import { counted } from '../../shared/describe-work';
import { noteName } from '../../shared/note-name';
import type { Plan } from '../../shared/plan';
import { chipsOf } from '../../shared/plan-chips';
import { isReport, isWritten } from '../../shared/report';
import { Failure } from '../controls/failure';
import { useLongList } from '../controls/long-list';
import { WorkBar } from '../controls/work-bar';
import { PassageList } from '../source/passage-list';
import { placeOf, type Place } from '../source/place';
import { Chip, Chips } from './chip';
import type { CountRow } from './figure-rows';
import { FigureView } from './figure-view';
import { PlanChips } from './plan-chips';
import { closestOf, quotesOf } from './quotes';
import { ReportView, TableView } from './report-view';
import { BORROWED, CLOSEST, formOf, itemText, NEAREST, notFoundLine, openingOf, QUOTED, remarksOn } from './wording';
import { WrittenAnswer } from './written-answer';

interface Props {
  answer: Answer;
  onOpen: (place: Place) => void;
}

function Items({ answer, onOpen }: Props): ReactNode {
  const { shown, more } = useLongList(answer.sentences, 40);
  return (
    <>
      <ul className="items">
        {shown.map((sentence, i) => (
          <li key={i} dir="auto">
            {itemText(sentence)}
            <Chips sentence={sentence} onOpen={onOpen} />
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

function QuoteLabel({ label }: { label: string }): ReactNode {
  return (
    <p className="quote-label" dir="auto">
      {label}
    </p>
  );
}

function Quotes({ answer, onOpen }: Props): ReactNode {
  return (
    <>
      <p className="quiet">{QUOTED}</p>
      {quotesOf(answer).map(({ label, lines, isBorrowed }, i) => (
        <Fragment key={i}>
          {label && <QuoteLabel label={label} />}
          <blockquote>
            {lines.map((line, j) => (
              <div key={j} dir="auto">
                {line.map(({ sentence, text, isCode }, k) => (
                  <Fragment key={k}>
                    {k > 0 && ' '}
                    {isCode ? <pre>{text}</pre> : text}
                    <Chips sentence={sentence} onOpen={onOpen} />
                  </Fragment>
                ))}
              </div>
            ))}
            {isBorrowed && <small className="warning-sign quiet">{BORROWED}</small>}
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

function Unsure({ answer, onOpen }: Props): ReactNode {
  return (
    <>
      <p>{answer.text}</p>
      <p className="quiet">{CLOSEST}</p>
      {closestOf(answer).map(({ citation, label, before, line, after }) => (
        <Fragment key={citation.n}>
          {label && <QuoteLabel label={label} />}
          <blockquote className="closest" dir="auto">
            {before} {line && <mark>{line}</mark>} {after}
            <Chip citation={citation} onOpen={onOpen} />
          </blockquote>
        </Fragment>
      ))}
    </>
  );
}

function NotFound({ answer, onOpen }: Props): ReactNode {
  const line = notFoundLine(answer);
  return (
    <>
      {line && <p>{line}</p>}
      {answer.nearest.length > 0 && <p className="quiet">{NEAREST}</p>}
      <PassageList hits={answer.nearest} onOpen={onOpen} />
    </>
  );
}

function Written({ answer, onOpen }: Props): ReactNode {
  return <WrittenAnswer sentences={answer.sentences} onOpen={onOpen} />;
}

function Working({ answer: { sources, ending, progress } }: Props): ReactNode {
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

interface ViewProps extends Props {
  question: string;
  /** Answers again with a changed plan. Missing while an answer is being written. */
  onPlan?: (plan: Plan) => void;
  onCount: CountRow;
}

function Computed({ answer: { figure, plan }, ...actions }: Omit<ViewProps, 'question'>): ReactNode {
  return figure && <FigureView figure={figure} plan={plan} {...actions} />;
}

const BODIES = {
  figure: Computed,
  unsure: Unsure,
  'not-found': NotFound,
  empty: Working,
  written: Written,
  items: Items,
  quotes: Quotes,
  report: ReportView,
  table: TableView,
};

export function AnswerView({ question, ...props }: ViewProps): ReactNode {
  const { mode, sources, sentences, reading, error } = props.answer;
  // A report shows its quotes while the model is still reading them.
  const awaitsModel = isReport(sentences) && mode === 'model' && !isWritten(sentences[0]?.section);
  const opening = openingOf(props.answer);
  const Body = BODIES[formOf(props.answer)];
  return (
    <div className="answer">
      <PlanChips chips={chipsOf(props.answer, question)} onChange={props.onPlan} />
      {opening && <p className={reading ? 'reading' : 'quiet'}>{opening}</p>}
      {mode === 'model' && sources.length > 0 && !isReport(sentences) && <Sources {...props} />}
      {awaitsModel && <Working {...props} />}
      <Body {...props} />
      {remarksOn(props.answer).map((remark) => (
        <p key={remark} className="quiet">
          {remark}
        </p>
      ))}
      <Failure>{error}</Failure>
    </div>
  );
}
