import { once } from 'node:events';
import http from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { startServe } from '../support/cli';
import { testEnv } from '../support/engine';

async function statusOf(url, options) {
  const [response] = await once(http.get(url, options), 'response');
  return response.resume().statusCode;
}

function opens(url, token, options) {
  const socket = new WebSocket(`ws://${url.host}/engine?token=${token}`, options);
  return once(socket, 'open').then(
    () => (socket.close(), true),
    () => false,
  );
}

test('serves only its own files, on loopback, to its own host name', async () => {
  const url = await startServe([], await testEnv());
  expect(url.hostname).toBe('127.0.0.1');
  expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(await statusOf(url, { headers: { host: `example.com:${url.port}` } })).toBe(403);
  expect(await statusOf(url, { path: '/../main.cjs' })).toBe(404);
  expect(await statusOf(url, { path: '/..%2f..%2fassets%2ficon.svg' })).toBe(404);
});

test('the engine needs the token, our origin and our host name', async () => {
  const url = await startServe([], await testEnv());
  const token = url.searchParams.get('token');
  expect(await opens(url, token, { origin: url.origin })).toBe(true);
  expect(await opens(url, '')).toBe(false);
  expect(await opens(url, 'x'.repeat(token.length))).toBe(false);
  expect(await opens(url, token, { origin: 'https://example.com' })).toBe(false);
  expect(await opens(url, token, { headers: { host: 'example.com' } })).toBe(false);
});
