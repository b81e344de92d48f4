import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fromCondaForge, onPath } from '../../scripts/programs.mjs';
import { findOllama, freePort, startOllama } from './real-ollama';
import { tempFolder } from './places';

export const KEY = 'a-key-for-tests';

/** The programs and the weights, or the reason why they cannot be had. */
export async function findLlamaServer() {
  const server = onPath('llama-server') ?? fromCondaForge('llama-server', 'llama.cpp=*=cpu*');
  return server
    ? { server, ...(await findOllama()) }
    : { reason: 'llama-server could not be fetched from conda-forge' };
}

/** Ollama turns the published weights into GGUF, which is then the largest file that it keeps. */
async function ggufOf(found, home) {
  await (await startOllama(found, home)).stop();
  const blobs = fs.readdirSync(path.join(home, 'models/blobs')).map((name) => path.join(home, 'models/blobs', name));
  return blobs.toSorted((a, b) => fs.statSync(b).size - fs.statSync(a).size)[0];
}

/** It needs the key, and runs until `stop`. */
export async function startLlamaServer(found) {
  const port = await freePort();
  const model = ['--model', await ggufOf(found, tempFolder()), '--alias', 'smol', '--chat-template', 'chatml'];
  const options = [
    '--port',
    String(port),
    '--ctx-size',
    '1024',
    '--parallel',
    '1',
    '--threads',
    '1',
    '--api-key',
    KEY,
    '--offline',
  ];
  const server = spawn(found.server, [...model, ...options], { stdio: 'ignore' });
  const closed = once(server, 'close');
  while (!(await fetch(`http://127.0.0.1:${port}/health`).catch(() => undefined))?.ok) {
    if (server.exitCode !== null) throw new Error('llama-server ended before it answered');
    await sleep(100);
  }
  return { url: `http://127.0.0.1:${port}/v1`, stop: () => (server.kill(), closed) };
}
