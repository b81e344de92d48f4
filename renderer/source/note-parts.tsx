import { useContext, useMemo, type ReactNode } from 'react';
import { Icon } from '../controls/icon';
import { WebLink } from '../controls/web-link';
import { useCall } from '../engine';
import { NoteContext } from './note-context';
import { NoteImage } from './note-image';
import { BlockReference, FootnoteLink, NoteLink } from './note-links';
import { NoteView } from './note-view';
import { isPdf, syntaxOf } from './syntax';
import type { Components } from './to-react';

// Deeper embeds would leave too little of the pane's width to read.
const MAX_NESTING = 5;
const TASK_STATES: Record<string, string> = {
  ' ': 'Open',
  x: 'Done',
  '-': 'Cancelled',
  '/': 'In progress',
  '>': 'Forwarded',
  '<': 'Scheduled',
  '!': 'Important',
  '?': 'Question',
};
const CALLOUT_ICONS = {
  note: 'info',
  tip: 'bulb',
  success: 'check',
  question: 'question',
  warning: 'warning',
  danger: 'warning',
  example: 'list',
  quote: 'quote',
} as const;

function TaskBox({ sign }: { sign: string }): ReactNode {
  return (
    <span className="task-box" role="img" aria-label={TASK_STATES[sign] ?? `Marked ${sign}`} title={TASK_STATES[sign]}>
      {sign === 'x' ? <Icon name="check" /> : sign}
    </span>
  );
}

/** Another note, or a heading or block of one. Where it would hold itself, or is a PDF, it is only a link. */
function Embed({ target, isPath }: { target: string; isPath: boolean }): ReactNode {
  const outer = useContext(NoteContext);
  const { folder, from, nesting, revision } = outer;
  const { value: embedded, error } = useCall('readEmbed', { folder, from, target, isPath }, revision);
  const path = embedded?.path ?? '';
  const name = embedded?.part ? `${path}#${embedded.part.start}` : path;
  const inner = useMemo(() => ({ ...outer, from: path, nesting: [...outer.nesting, name] }), [outer, path, name]);
  if (error)
    return (
      <span className="absent" title={error}>
        Cannot be shown here: {target}
      </span>
    );
  if (!embedded) return undefined;

  const link = (
    <NoteLink target={target} isPath={isPath}>
      {target.replace(/^#/, '').replaceAll('#', ' › ')}
    </NoteLink>
  );
  if (isPdf(path) || nesting.includes(name) || nesting.length >= MAX_NESTING) return link;
  return (
    <span className="embed">
      <span className="embed-title">{link}</span>
      <NoteContext value={inner}>
        <NoteView text={embedded.text} syntax={syntaxOf(path)} part={embedded.part} components={NOTE_PARTS} />
      </NoteContext>
    </span>
  );
}

/** The components for the elements that the worker draws. */
export const NOTE_PARTS: Components = {
  a: WebLink,
  'note-link': NoteLink,
  'note-footnote': FootnoteLink,
  'note-block': BlockReference,
  'note-image': NoteImage,
  'note-embed': Embed,
  'note-task': TaskBox,
  'note-callout-icon': ({ look }: { look: keyof typeof CALLOUT_ICONS }) => <Icon name={CALLOUT_ICONS[look]} />,
};
