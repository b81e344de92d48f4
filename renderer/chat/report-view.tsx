import type { ReactNode } from 'react';
import type { Answer, Sentence } from '../../shared/answer';
import { describePeriod } from '../../shared/describe-days';
import { caveatOn, isWritten, SECTION_TITLES, sectionsOf, tableOf } from '../../shared/report';
import { useLongList } from '../controls/long-list';
import type { Place } from '../source/place';
import '../styles/report.css';
import { Chips } from './chip';
import { itemText } from './wording';
import { WrittenAnswer } from './written-answer';

interface Props {
  answer: Answer;
  onOpen: (place: Place) => void;
}

const ROWS_AT_FIRST = 70;

/** Lines in a column, with each day named once beside the first of its lines. */
export function ReportLines({ sentences, onOpen }: { sentences: Sentence[] } & Pick<Props, 'onOpen'>): ReactNode {
  const { shown, more } = useLongList(sentences, ROWS_AT_FIRST);
  const dates = shown.map(({ days }) => (days ? describePeriod(days) : ''));
  const areAllDated = dates.every(Boolean);
  return (
    <>
      <ul className={areAllDated ? 'report-lines dated' : 'report-lines'}>
        {shown.map((sentence, i) => (
          <li key={i}>
            {dates[i] && (
              <time className={areAllDated && dates[i] === dates[i - 1] ? 'unseen' : 'quiet'}>{dates[i]}</time>
            )}
            <span dir="auto">
              {sentence.outdated ? <s>{itemText(sentence)}</s> : itemText(sentence)}
              <Chips sentence={sentence} onOpen={onOpen} />
              {caveatOn(sentence) && <small className="warning-sign quiet">{caveatOn(sentence)}</small>}
            </span>
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}

export function ReportView({ answer, onOpen }: Props): ReactNode {
  return sectionsOf(answer.sentences).map(([section, sentences]) => (
    <section key={section} className="report-section" aria-label={SECTION_TITLES[section]}>
      <h3>{SECTION_TITLES[section]}</h3>
      {isWritten(section) ? (
        <WrittenAnswer sentences={sentences} onOpen={onOpen} />
      ) : (
        <ReportLines sentences={sentences} onOpen={onOpen} />
      )}
    </section>
  ));
}

export function TableView({ answer: { sentences }, onOpen }: Props): ReactNode {
  const { columns, rows } = tableOf(sentences.map((sentence) => ({ ...sentence, text: itemText(sentence) })));
  const { shown, more } = useLongList(rows, ROWS_AT_FIRST);
  const written = sentences.filter(({ section }) => isWritten(section));
  return (
    <>
      {written.length > 0 && <WrittenAnswer sentences={written} onOpen={onOpen} />}
      <table className="report-table">
        <thead>
          <tr>
            {[...columns, 'Source'].map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(({ cells, sentence }, i) => (
            <tr key={i}>
              {cells.map((cell, j) => (
                <td key={j} dir="auto" className={columns[j] === 'What' ? undefined : 'quiet'}>
                  {cell}
                </td>
              ))}
              <td>
                <Chips sentence={sentence} onOpen={onOpen} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </>
  );
}
