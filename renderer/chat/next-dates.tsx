import type { ReactNode } from 'react';
import { SECTION_TITLES } from '../../shared/report';
import type { FolderState } from '../../shared/state';
import { useCall } from '../engine';
import type { Place } from '../source/place';
import { ReportLines } from './report-view';

/** The next few dates in the notes. Nothing is shown if there are none. */
export function NextDates({ folder, onOpen }: { folder: FolderState; onOpen: (place: Place) => void }): ReactNode {
  const { value: sentences = [] } = useCall('nextDates', { folder: folder.folder }, folder.revision);
  if (sentences.length === 0) return undefined;
  return (
    <section className="report-section next-dates" aria-label={SECTION_TITLES.coming}>
      <h2>{SECTION_TITLES.coming}</h2>
      <ReportLines sentences={sentences} onOpen={onOpen} />
    </section>
  );
}
