import { SYSTEM_FAULTS, type SystemFault } from './system-faults';

export const errorCodes = [
  'bad-request',
  'not-found',
  'unreadable',
  /** The file is sound, but of a kind that Footnote does not read. */
  'unsupported',
  /** Not now, but perhaps later. */
  'unavailable',
  /** An index, which can be made again. */
  'damaged',
  'chats-damaged',
  'newer-format',
  'disk-full',
  'model-unavailable',
  'disconnected',
  'internal',
] as const;
export type ErrorCode = (typeof errorCodes)[number];

/** A failure whose message is fit to show a user. It keeps its code across processes. */
export class FootnoteError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.name = 'FootnoteError';
    this.code = code;
  }
}

/** The code of a Node or SQLite error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

export function isGone(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');
}

/** fetch hides the useful part, such as a refused connection, in its cause. */
export function rootOf(error: unknown): unknown {
  return error instanceof Error && error.cause instanceof Error ? rootOf(error.cause) : error;
}

/** The cause and what to do, never in the error's own text, which is for programmers and may quote a note. */
export function faultOf(error: unknown): Pick<SystemFault, 'cause' | 'advice'> {
  const root = rootOf(error);
  // Chromium, which downloads for the app, gives its codes in the message.
  const code = codeOf(root) ?? (root instanceof Error ? /^net::(ERR_\w+)/.exec(root.message)?.[1] : undefined);
  const known = SYSTEM_FAULTS.find(({ codes }) => codes.test(code ?? ''));
  if (known) return known;
  const kind = code ?? (root instanceof Error ? root.name : 'Error');
  return {
    cause: kind === 'Error' ? 'something unexpected went wrong' : `something unexpected went wrong (${kind})`,
    advice: 'Try again. If it keeps happening, restart Footnote or run footnote doctor.',
  };
}

/** Whole sentences that follow a colon, as in "It could not be opened: …". */
export function explain(error: unknown): string {
  if (error instanceof FootnoteError) return error.message;
  const { cause, advice } = faultOf(error);
  return `${cause}. ${advice}`;
}

/**
 * The message of an error that Footnote's own code made, or else the cause alone.
 * Where a library may have thrown a plain `Error`, use `explain` or `toFootnoteError`.
 */
export function messageOf(error: unknown): string {
  if (error instanceof FootnoteError) return error.message;
  const root = rootOf(error);
  const isPlain = root instanceof Error && root.name === 'Error' && codeOf(root) === undefined;
  return isPlain && root.message ? root.message : faultOf(root).cause;
}

function errorCodeFor(systemCode = ''): ErrorCode {
  if (/^(?:ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_(?:SHMSIZE|WRITE))$/.test(systemCode)) return 'disk-full';
  return /^SQLITE_(?:CORRUPT|NOTADB|IOERR_SHORT_READ)/.test(systemCode) ? 'damaged' : 'internal';
}

export function toFootnoteError(error: unknown): FootnoteError {
  if (error instanceof FootnoteError) return error;
  const text = explain(error);
  return new FootnoteError(errorCodeFor(codeOf(error)), text.charAt(0).toUpperCase() + text.slice(1));
}
