import type { ReactNode } from 'react';
import type { FolderState, ModelState } from '../../shared/state';
import { ServerCard } from '../server/server-card';
import type { Place } from '../source/place';
import { NextDates } from './next-dates';
import { Suggestions } from './suggestions';

function lineFor({ activity, notes }: FolderState, models: ModelState[]): string {
  if (activity.kind === 'idle' && notes === 0)
    return 'This folder has no notes that Footnote can read. It reads Markdown, text, documents, spreadsheets, mail and scans. The Library lists what it found.';
  const isBusy = 'total' in activity || models.some(({ status }) => status.kind === 'downloading');
  return isBusy
    ? 'You can ask already. Answers get better as indexing goes on.'
    : 'Every answer points to its sources. Click one to read it in your note.';
}

export function EmptyChat({
  folder,
  models,
  send,
  onOpen,
}: {
  folder: FolderState;
  models: ModelState[];
  send: (question: string) => void;
  onOpen: (place: Place) => void;
}): ReactNode {
  return (
    <div className="empty-chat">
      <h1>
        Ask <bdi>{folder.name}</bdi>
      </h1>
      <p className="quiet">{lineFor(folder, models)}</p>
      <Suggestions folder={folder} send={send} />
      <NextDates folder={folder} onOpen={onOpen} />
      <ServerCard />
    </div>
  );
}
