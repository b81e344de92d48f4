import type { ReactNode } from 'react';
import type { FolderState, ModelState } from '../../shared/state';
import { useCall } from '../engine';
import { OllamaCard } from '../ollama/ollama-card';
import { singleClick } from './single-click';

function lineFor({ activity, notes }: FolderState, models: ModelState[]): string {
  if (activity.kind === 'idle' && notes === 0)
    return 'This folder has no notes that Footnote can read. It looks for Markdown, text, Org, HTML, CSV, Word and PDF files.';
  const isBusy = 'total' in activity || models.some(({ status }) => status.kind === 'downloading');
  return isBusy
    ? 'You can ask already. Answers get better as indexing goes on.'
    : 'Every answer points to its sources. Click one to read it in your note.';
}

export function EmptyChat({
  folder,
  models,
  send,
}: {
  folder: FolderState;
  models: ModelState[];
  send: (question: string) => void;
}): ReactNode {
  const { value: questions = [] } = useCall('suggestQuestions', { folder: folder.folder }, folder.revision);
  return (
    <div className="empty-chat">
      <h1>
        Ask <bdi>{folder.name}</bdi>
      </h1>
      <p className="quiet">{lineFor(folder, models)}</p>
      <ul className="suggestions" aria-label="Suggested questions">
        {questions.map((question) => (
          <li key={question}>
            <button type="button" className="button" onClick={singleClick(() => send(question))}>
              {question}
            </button>
          </li>
        ))}
      </ul>
      <OllamaCard />
    </div>
  );
}
