export const errorCodes = [
  'bad-request',
  'not-found',
  'unreadable',
  /** Not now, but perhaps later. */
  'unavailable',
  'damaged',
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

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  // Node's own word for this is "aborted", as if the user had done it.
  if (codeOf(error) === 'ECONNRESET') return 'the connection was lost';
  // fetch hides the useful part, such as "connection refused", in its cause.
  return error.cause instanceof Error && error.cause.message
    ? messageOf(error.cause)
    : error.message || (codeOf(error) ?? error.name);
}

/** The code of a Node or SQLite error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

export function isGone(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');
}

export function toFootnoteError(error: unknown): FootnoteError {
  if (error instanceof FootnoteError) return error;
  const code = codeOf(error);
  if (['ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE'].includes(code ?? '')) {
    return new FootnoteError('disk-full', 'The disk is full. Free some space, then try again.');
  }
  if (code === 'SQLITE_IOERR_WRITE') {
    return new FootnoteError(
      'disk-full',
      "Footnote's data could not be written. The disk may be full, or a quota used up.",
    );
  }
  if (/^SQLITE_(?:CORRUPT|NOTADB)/.test(code ?? '')) {
    return new FootnoteError('damaged', `A file in Footnote's data folder is damaged: ${messageOf(error)}.`);
  }
  return new FootnoteError('internal', messageOf(error));
}
