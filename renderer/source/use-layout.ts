import { wrap, type Remote } from 'comlink';
import type { ElementContent } from 'hast';
import { startTransition, useEffect, useState } from 'react';
import type { Span } from '../../shared/answer';
import type { Highlights, Outline } from './layout/layout';
import type { LayoutWorker } from './layout/layout-worker';
import type { Syntax } from './syntax';

/** A note that the worker has parsed. */
export interface ParsedNote extends Outline {
  text: string;
  /** Gives nothing once the note has been closed. */
  draw: (section: number, highlights: Highlights) => Promise<ElementContent[] | undefined>;
}

interface Connection {
  remote: Remote<LayoutWorker>;
  /** Rejects if the worker cannot be loaded, in which case no call is ever answered. */
  lost: Promise<never>;
}

// One worker serves the open note and all that it embeds.
let connection: Connection | undefined;
let lastId = 0;

function connect(): Connection {
  // The build makes this file from layout/layout-worker.ts.
  const worker = new Worker('/layout-worker.js', { type: 'module' });
  const lost = new Promise<never>((_, reject) =>
    worker.addEventListener('error', (event) => {
      connection = undefined;
      reject(new Error(event.message));
    }),
  );
  return { remote: wrap<LayoutWorker>(worker), lost };
}

/** Has a note parsed, or `part` of it. After an edit, the earlier result stays until the new one is there. */
export function useLayout(text: string, syntax: Syntax, part?: Span): { note?: ParsedNote; hasFailed?: boolean } {
  const [result, setResult] = useState<{ note?: ParsedNote; hasFailed?: boolean }>({});
  const { start, end } = part ?? { start: 0, end: text.length };
  useEffect(() => {
    connection ??= connect();
    const { remote, lost } = connection;
    const id = ++lastId;
    let isOpen = true;
    const draw: ParsedNote['draw'] = (section, highlights) => remote.draw(id, section, highlights);
    Promise.race([remote.open(id, text, syntax, { start, end }), lost]).then(
      (outline) => isOpen && startTransition(() => setResult({ note: { ...outline, text, draw } })),
      () => isOpen && setResult({ hasFailed: true }),
    );
    return () => {
      isOpen = false;
      void remote.close(id);
    };
  }, [text, syntax, start, end]);
  return result;
}
