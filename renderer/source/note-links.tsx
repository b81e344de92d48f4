import { useContext, type ReactNode } from 'react';
import { readable } from '../../shared/readable';
import { useReported } from '../controls/toast';
import { useCall, useEngine } from '../engine';
import { NoteContext } from './note-context';
import { placeOf } from './place';

function Link({ title, onFollow, children }: { title: string; onFollow: () => void; children: ReactNode }): ReactNode {
  return (
    <a
      href="#note"
      title={title}
      onClick={(event) => {
        event.preventDefault();
        onFollow();
      }}
    >
      {children}
    </a>
  );
}

export function NoteLink(props: { target: string; isPath?: boolean; children: ReactNode }): ReactNode {
  const { target, isPath = false, children } = props;
  const call = useEngine();
  const report = useReported();
  const { folder, from, follow } = useContext(NoteContext);
  const open = (): void =>
    report(call('followLink', { folder, from, target, isPath }).then((hit) => follow(placeOf(hit))));
  return (
    <Link title={target} onFollow={open}>
      {children}
    </Link>
  );
}

/** `words` open the footnote's text, which stands at `start` in the same note. */
export function FootnoteLink({
  start,
  words,
  children,
}: {
  start: number;
  words: string;
  children: ReactNode;
}): ReactNode {
  const { from, follow } = useContext(NoteContext);
  const place = placeOf({ path: from, start, end: start + words.length, text: words, score: 1 });
  return (
    <Link title={readable(words)} onFollow={() => follow(place)}>
      {children}
    </Link>
  );
}

/** Logseq shows a block's own words where another refers to it. */
export function BlockReference({ target, isCited }: { target: string; isCited: boolean }): ReactNode {
  const { folder, from } = useContext(NoteContext);
  const { value, error } = useCall('followLink', { folder, from, target, isPath: false });
  if (!value) return <span className="quiet">{error ? '(a block that is gone)' : '…'}</span>;
  const words = readable(value.text);
  return <NoteLink target={target}>{isCited ? <mark>{words}</mark> : words}</NoteLink>;
}
