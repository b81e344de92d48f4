import type { IncomingMessage, ServerResponse } from 'node:http';
import { z } from 'zod';
import type { Answer } from '../../../shared/answer';
import type { EngineClient } from '../../../shared/contract';
import { toFootnoteError, type ErrorCode } from '../../../shared/errors';
import type { FolderState } from '../../../shared/state';
import { validate } from '../../../shared/validate';
import { askSchema, publicCalls, readSchema, searchSchema, type PublicCalls } from '../public-calls';
import { isToken } from './guard';
import { createRateLimit, HttpError, MAX_OPEN_ANSWERS, readJson } from './limits';

interface Options {
  call: EngineClient;
  token: string;
  /** The one that the server was started on. */
  folder?: string;
}

const STATUSES: Partial<Record<ErrorCode, number>> = {
  'bad-request': 400,
  'not-found': 404,
  unavailable: 503,
  disconnected: 503,
  'disk-full': 507,
};
const envelope = z.object({
  folder: z.string().optional(),
  folders: z.array(z.string()).min(1).optional(),
  stream: z.boolean().default(true),
});
const PRIVATE = { 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };

function sendJson(response: ServerResponse, status: number, body: unknown, headers = {}): void {
  response
    .writeHead(status, { 'content-type': 'application/json', ...PRIVATE, ...headers })
    .end(`${JSON.stringify(body)}\n`);
}

function sendLine(response: ServerResponse, line: object): void {
  if (!response.headersSent) response.writeHead(200, { 'content-type': 'application/x-ndjson', ...PRIVATE });
  response.write(`${JSON.stringify(line)}\n`);
}

function sendError(response: ServerResponse, cause: unknown): void {
  const error = cause instanceof HttpError ? cause : toFootnoteError(cause);
  const body = { error: error.message, code: error.code };
  if (response.headersSent) response.end(`${JSON.stringify({ type: 'error', ...body })}\n`);
  else if (error instanceof HttpError) sendJson(response, error.status, body, error.headers);
  else sendJson(response, STATUSES[error.code] ?? 500, body);
}

/** Sends what has changed in an answer that is being written. */
function streamTo(response: ServerResponse): (soFar: Answer) => void {
  let sent = { sources: '[]', text: '' };
  return ({ sources, text }) => {
    const now = { sources: JSON.stringify(sources), text };
    if (now.sources !== sent.sources) sendLine(response, { type: 'sources', sources });
    if (now.text !== sent.text) sendLine(response, { type: 'text', text });
    sent = now;
  };
}

/** The routes under /v1. */
export function createApi({
  call,
  token,
  folder: usual,
}: Options): (request: IncomingMessage, response: ServerResponse, route: string) => Promise<void> {
  const countRequest = createRateLimit();
  const opened = new Map<string, PublicCalls>();
  let openAnswers = 0;

  async function listFolders(): Promise<FolderState[]> {
    let folders: FolderState[] = [];
    await call('watchState', {}, { signal: AbortSignal.abort(), onProgress: (state) => (folders = state.folders) });
    return folders;
  }

  async function callsFor(body: unknown): Promise<PublicCalls> {
    const named = validate(envelope, body);
    const known = (await listFolders()).map((it) => it.folder);
    const listed = [...new Set([named.folder ?? [], named.folders ?? []].flat())];
    const [folder = usual ?? known[0], ...also] = listed;
    if (folder === undefined)
      throw new HttpError(404, 'not-found', 'No folder is open. Start with: footnote serve <folder>');
    const key = JSON.stringify([folder, ...also]);
    const calls = opened.get(key) ?? publicCalls(call, folder, also);
    if ([folder, ...also].every((each) => known.includes(each))) opened.set(key, calls);
    return calls;
  }

  async function ask(body: unknown, response: ServerResponse): Promise<void> {
    const [params, { stream }] = [validate(askSchema, body), validate(envelope, body)];
    if (openAnswers >= MAX_OPEN_ANSWERS)
      throw new HttpError(429, 'too-many', `The limit is ${MAX_OPEN_ANSWERS} answers at once.`, { 'retry-after': '1' });
    const gone = new AbortController();
    response.on('close', () => gone.abort());
    openAnswers++;
    const options = { signal: gone.signal, onProgress: stream ? streamTo(response) : undefined };
    const answer = await callsFor(body)
      .then((calls) => calls.ask(params, options))
      .finally(() => openAnswers--);
    if (!stream) return sendJson(response, 200, answer);
    sendLine(response, { type: 'answer', answer });
    response.end();
  }

  const routes: Record<string, (body: unknown, response: ServerResponse) => Promise<unknown>> = {
    'GET /v1/folders': async () => ({
      folders: (await listFolders()).map(({ folder, notes, activity }) => ({ folder, notes, status: activity.kind })),
    }),
    'POST /v1/search': async (body) => (await callsFor(body)).search(validate(searchSchema, body)),
    'POST /v1/read': async (body) => (await callsFor(body)).read(validate(readSchema, body)),
    'POST /v1/ask': ask,
  };

  return async (request, response, route) => {
    try {
      if (!isToken(/^Bearer (.+)/i.exec(request.headers.authorization ?? '')?.[1], token)) {
        throw new HttpError(401, 'unauthorized', 'Send the token as: Authorization: Bearer <token>', {
          'www-authenticate': 'Bearer',
        });
      }
      countRequest();
      const handle = routes[`${request.method} ${route}`];
      const allow = ['GET', 'POST'].find((method) => routes[`${method} ${route}`]);
      if (!handle)
        throw allow
          ? new HttpError(405, 'bad-request', `Use ${allow}.`, { allow })
          : new HttpError(404, 'not-found', 'There is no such route.');
      const result = await handle(request.method === 'POST' ? await readJson(request) : undefined, response);
      if (result !== undefined) sendJson(response, 200, result);
    } catch (error) {
      request.resume();
      sendError(response, error);
    }
  };
}
