import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { listen } from './http';

/**
 * Speaks Ollama's API with exact replies and faults. `reply` gets the request and gives a list or generator of:
 * text, `{ status, error }` before any text, `{ error }`, `{ done }` with the last line's fields, `{ raw }` for a line as it is, `{ hangUp }` or `{ breaks }`.
 */
export async function scriptedOllama(reply = () => [], models = [{ name: 'scripted:latest' }]) {
  const ollama = { reply, models, pull: () => [], chats: [], preloads: [], disconnects: 0, host: '' };
  ollama.host = await listen(ollamaHandler(ollama));
  return ollama;
}

/** The same, for a server that is no test's. */
export function ollamaHandler(ollama) {
  async function chat(body, response) {
    const request = { ...body, prompt: body.messages.at(-1).content };
    ollama.chats.push(request);
    response.on('close', () => response.writableEnded || ollama.disconnects++);
    const send = (line) => new Promise((resolve) => response.write(`${JSON.stringify(line)}\n`, resolve));
    let done = { done_reason: 'stop' };
    for await (const step of Readable.from(ollama.reply(request))) {
      if (response.destroyed) return undefined;
      if (typeof step === 'string') await send({ message: { role: 'assistant', content: step }, done: false });
      else if (step.raw) response.write(`${step.raw}\n`);
      else if (step.done) done = step.done;
      else if (step.hangUp) return response.end();
      else if (step.breaks) return response.socket.end();
      else {
        if (step.status) response.writeHead(step.status, { 'content-type': 'application/json' });
        return response.end(`${JSON.stringify({ error: step.error })}\n`);
      }
    }
    await send({ message: { role: 'assistant', content: '' }, done: true, ...done });
    response.end();
  }

  async function pull({ name }, response) {
    response.on('close', () => response.writableEnded || ollama.disconnects++);
    for await (const line of Readable.from(ollama.pull(name))) response.write(`${JSON.stringify(line)}\n`);
    response.end();
  }

  return async (request, response) => {
    if (request.url === '/api/tags') return response.end(JSON.stringify({ models: ollama.models }));
    const listed = ollama.models.map(({ name }) => ({ id: name, owned_by: 'library' }));
    if (request.url === '/v1/models') return response.end(JSON.stringify({ data: listed }));
    const body = await json(request);
    if (request.url === '/api/pull') return pull(body, response);
    if (request.url === '/api/chat' && body.stream) return chat(body, response);
    if (request.url === '/api/chat') return response.end('{}', () => ollama.preloads.push(body));
    const {
      capabilities = ['completion'],
      contextLength = 8192,
      architecture = 'llama',
    } = ollama.models.find(({ name }) => name === body.model);
    response.end(JSON.stringify({ capabilities, model_info: { [`${architecture}.context_length`]: contextLength } }));
  };
}

/** The number that the prompt gave the source with this text. */
export function numberOf(prompt, text) {
  const source = prompt.split(/^(?=\[\d+\] )/m).find((part) => part.startsWith('[') && part.includes(text));
  return Number(/\d+/.exec(source)[0]);
}
