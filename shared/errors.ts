export const errorCodes = [
  'bad-request',
  'not-found',
  'unreadable',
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
  // fetch hides the useful part, such as "connection refused", in its cause.
  return error.cause instanceof Error && error.cause.message ? messageOf(error.cause) : error.message;
}

/** The code of a Node or SQLite error, such as ENOENT. */
export function codeOf(error: unknown): string | undefined {
  return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : undefined;
}

export function toFootnoteError(error: unknown): FootnoteError {
  if (error instanceof FootnoteError) return error;
  const code = codeOf(error);
  if (code === 'ENOSPC' || code === 'SQLITE_FULL') {
    return new FootnoteError('disk-full', 'The disk is full. Free some space, then try again.');
  }
  return new FootnoteError('internal', messageOf(error));
}
