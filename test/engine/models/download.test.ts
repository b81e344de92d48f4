import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { downloadModel } from '../../../electron/engine/models/download';
import { listen } from '../../support/http';
import { tempFolder } from '../../support/places';

const bytes = randomBytes(100_000);
const sha256 = createHash('sha256').update(bytes).digest('hex');
const model = { repository: 'a/b', revision: 'abc', files: [{ path: 'onnx/m.onnx', bytes: bytes.length, sha256 }] };

async function setUp(respond, files) {
  const folder = tempFolder(files);
  const requests = [];
  const [progress, waits] = [[], []];
  const endpoint = await listen((request, response) => {
    const from = Number(/\d+/.exec(request.headers.range)[0]);
    requests.push({ url: request.url, from });
    respond(response, from, request.url);
  });
  const options = {
    endpoint,
    signal: new AbortController().signal,
    onProgress: (done) => progress.push(done),
    onBusy: (seconds) => waits.push(seconds),
  };
  const target = path.join(folder, 'onnx/m.onnx');
  return {
    requests,
    progress,
    waits,
    target,
    download: () => downloadModel(model, folder, options),
    isRight: () => fs.readFileSync(target).equals(bytes),
  };
}
const honest = (response, from) => response.writeHead(206).end(bytes.subarray(from));

test('downloads once, with progress, even when two ask at once', async () => {
  const { download, requests, progress, isRight } = await setUp(honest);
  await Promise.all([download(), download()]);
  await download();
  expect(isRight()).toBe(true);
  expect(requests).toHaveLength(1);
  expect(progress.at(-1)).toBe(bytes.length);
});

test('resumes what an earlier run left, and again when the connection drops', async () => {
  const { download, requests, isRight } = await setUp(
    (response, from) => {
      if (from > 10_000) return honest(response, from);
      response.writeHead(206).write(bytes.subarray(from, 50_000), () => setTimeout(() => response.destroy(), 200));
    },
    { 'onnx/m.onnx.part': bytes.subarray(0, 10_000) },
  );
  await download();
  expect(isRight()).toBe(true);
  expect(requests[0].from).toBe(10_000);
  expect(requests.at(-1).from).toBeGreaterThan(10_000);
});

test('starts over with a server that ignores ranges', async () => {
  const { download, isRight } = await setUp((response) => response.end(bytes), { 'onnx/m.onnx.part': 'junk' });
  await download();
  expect(isRight()).toBe(true);
});

test('keeps no error page as a model', async () => {
  const { download, target } = await setUp((response) => response.end('<html>Please sign in</html>'));
  await expect(download()).rejects.toThrow('did not match its checksum');
  expect(fs.readdirSync(path.dirname(target))).toEqual([]);
});

test('replaces a damaged file, from main where the revision is not served', async () => {
  const { download, isRight } = await setUp(
    (response, from, url) => (url.includes('/main/') ? honest(response, from) : response.writeHead(404).end()),
    { 'onnx/m.onnx': Buffer.alloc(bytes.length) },
  );
  await download();
  expect(isRight()).toBe(true);
});

test.each(['mirror.example', 'localhost:8080', 'no hub'])(
  'names a mirror that is no web address: %s',
  async (endpoint) => {
    const options = { endpoint, signal: new AbortController().signal, onProgress() {} };
    await expect(downloadModel(model, tempFolder(), options)).rejects.toThrow(
      `“${endpoint}” is not a web address. Set HF_ENDPOINT`,
    );
  },
);

test('names a refusal', async () => {
  const { download } = await setUp((response) => response.writeHead(403).end());
  await expect(download()).rejects.toThrow('status 403');
});

test.each([
  [429, { ratelimit: '"resolvers";r=0;t=1' }],
  [503, { 'retry-after': '1' }],
])('after status %i it waits as long as it is asked to, says so, and goes on', async (status, headers) => {
  const { download, requests, waits, isRight } = await setUp((response, from) =>
    requests.length === 1 ? response.writeHead(status, headers).end() : honest(response, from),
  );
  await download();
  expect([waits, requests.length, isRight()]).toEqual([[1], 2, true]);
});
