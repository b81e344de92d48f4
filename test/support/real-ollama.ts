import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import net from 'node:net';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { cache, fromCondaForge, onPath } from '../../scripts/programs.mjs';
import { fetchModel } from './fetch-models';

export const CHAT_MODEL = 'smollm2:135m';
const WEIGHTS = {
  repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  revision: '12fd25f77366fa6b3b4b768ec3050bf629380bac',
  files: [
    ['config.json', 861, '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a'],
    ['tokenizer.json', 2104556, '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c'],
    ['tokenizer_config.json', 3764, '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df'],
    ['model.safetensors', 269060552, '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c'],
  ].map(([file, bytes, sha256]) => ({ path: file, bytes, sha256 })),
};
// Without a template, Ollama drops the system message and reports success.
const TEMPLATE = `TEMPLATE """{{ range .Messages }}<|im_start|>{{ .Role }}
{{ .Content }}<|im_end|>
{{ end }}<|im_start|>assistant
"""
PARAMETER stop "<|im_end|>"
PARAMETER stop "<|im_start|>"`;

/** The program and the weights, or the reason why they cannot be had. */
export async function findOllama() {
  const program = onPath('ollama') ?? fromCondaForge('ollama', 'ollama=*=cpu*');
  if (!program) return { reason: 'ollama is not on PATH and could not be fetched from conda-forge' };
  try {
    return { program, weights: await fetchModel(WEIGHTS) };
  } catch (error) {
    const refused = /status 40[134]/.test(error.message);
    return {
      reason: refused ? 'the hub refused the chat model' : `the chat model's download failed: ${error.message}`,
    };
  }
}

export async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function startOllama({ program, weights }, home = path.join(cache, 'ollama-home')) {
  fs.mkdirSync(home, { recursive: true });
  const host = `127.0.0.1:${await freePort()}`;
  const env = {
    ...process.env,
    HOME: home,
    OLLAMA_HOST: host,
    OLLAMA_MODELS: path.join(home, 'models'),
    OLLAMA_NO_CLOUD: '1',
  };
  const server = spawn(program, ['serve'], { env, stdio: 'ignore' });
  const closed = once(server, 'close');
  const stop = () => (server.kill(), closed);
  const run = (...args) => promisify(execFile)(program, args, { env });
  try {
    let listed;
    while (!(listed = await fetch(`http://${host}/api/tags`).catch(() => undefined))) {
      if (server.exitCode !== null) throw new Error('ollama serve ended before it answered');
      await sleep(100);
    }
    if (!(await listed.text()).includes(CHAT_MODEL)) {
      fs.writeFileSync(path.join(home, 'Modelfile'), `FROM ${weights}\n${TEMPLATE}\n`);
      await run('create', CHAT_MODEL, '--file', path.join(home, 'Modelfile'));
    }
    // The first look at a model is slower than the product waits for.
    await run('show', CHAT_MODEL);
  } catch (error) {
    await stop();
    throw error;
  }
  return { host, stop };
}
