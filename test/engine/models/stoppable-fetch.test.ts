import { once } from 'node:events';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { stoppableFetch } from '../../../electron/engine/models/stoppable-fetch';
import { listen } from '../../support/http';

// What an older Node's fetch is after a garbage collection.
beforeEach(() => {
  const { fetch } = globalThis;
  vi.stubGlobal('fetch', (input, init) => fetch(input, { ...init, signal: undefined }));
  onTestFinished(() => vi.unstubAllGlobals());
});

async function heldServer() {
  const { promise: asked, resolve } = Promise.withResolvers();
  return { asked, host: await listen((_request, response) => resolve(response)) };
}

test('a body stops in mid-stream although fetch has lost the signal', async () => {
  const { host, asked } = await heldServer();
  const stop = new AbortController();
  const request = stoppableFetch(host, { signal: stop.signal });
  const response = await asked;
  response.write('the start');
  const text = (await request).text();
  const closed = once(response, 'close');
  stop.abort(new Error('stopped by the user'));
  await expect(text).rejects.toThrow('stopped by the user');
  await closed;
});

test('a request stops before its response, which is closed when it comes', async () => {
  const { host, asked } = await heldServer();
  const stop = new AbortController();
  const request = stoppableFetch(host, { signal: stop.signal });
  const response = await asked;
  stop.abort(new Error('stopped by the user'));
  await expect(request).rejects.toThrow('stopped by the user');
  response.write('late');
  await once(response, 'close');
});

test('a signal that has already fired sends nothing', async () => {
  const signal = AbortSignal.abort(new Error('too late'));
  await expect(stoppableFetch((await heldServer()).host, { signal })).rejects.toThrow('too late');
});

test.each([204, 206, 404])('keeps the status %i and the headers', async (status) => {
  const host = await listen((_request, response) => response.writeHead(status, { 'x-kept': 'yes' }).end());
  const response = await stoppableFetch(host, { signal: new AbortController().signal });
  expect([response.status, response.headers.get('x-kept')]).toEqual([status, 'yes']);
});
