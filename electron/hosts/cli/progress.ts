import type { Work } from '../../../shared/describe-work';

export interface Progress {
  /** With no work, the bar goes away. */
  show: (work: Work | undefined) => void;
  clear: () => void;
}

const BAR_WIDTH = 20;
// A log gets a line now and then rather than a bar, and none for a short job.
const LOG_EVERY_MS = 3000;

function bar({ share }: Work): string {
  if (share === undefined) return '';
  return `[${'#'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '-')}] `;
}

export function createProgress(stream: NodeJS.WriteStream): Progress {
  let loggedAt = performance.now();
  function clear(): void {
    if (stream.isTTY) stream.write('\r\x1b[K');
  }
  return {
    clear,
    show(work) {
      clear();
      if (!work) return;
      const line = work.left ? `${work.label}, ${work.left}` : work.label;
      if (stream.isTTY) stream.write(`${bar(work)}${line}`.slice(0, (stream.columns || 80) - 1));
      else if (performance.now() - loggedAt > LOG_EVERY_MS) {
        stream.write(`${line}\n`);
        loggedAt = performance.now();
      }
    },
  };
}
