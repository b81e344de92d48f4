import { Readable } from 'node:stream';
import { json } from 'node:stream/consumers';
import { listen } from './http';

/** An address of this machine that Footnote does not know for one, so that it stands in for a server elsewhere. */
export const elsewhere = (url) => url.replace('127.0.0.1', '[::ffff:7f00:1]');

export const chunk = (delta, finish_reason = null) => ({ data: { choices: [{ delta, finish_reason }] } });

/**
 * Speaks OpenAI's API with exact replies and faults. `reply` gets the request and gives a list or generator of:
 * text, `{ status, body, headers }` before any text, `{ data }` for an event, `{ raw }`, or `{ hangUp }`.
 * `routes` has the JSON of each GET.
 */
export async function scriptedOpenAi(reply = () => [], routes = { '/v1/models': { data: [{ id: 'scripted' }] } }) {
  const server = { reply, routes, chats: [], requests: [], disconnects: 0, url: '' };

  async function chat(body, response) {
    const request = { ...body, prompt: body.messages.at(-1).content };
    server.chats.push(request);
    response.on('close', () => response.writableEnded || server.disconnects++);
    const send = ({ raw, data }) =>
      new Promise((resolve) => response.write(raw ?? `data: ${JSON.stringify(data)}\n\n`, resolve));
    let hasEnded = false;
    for await (const step of Readable.from(server.reply(request))) {
      if (step.status) return response.writeHead(step.status, step.headers).end(JSON.stringify(step.body));
      if (step.hangUp) return response.end();
      hasEnded ||= Boolean(step.data?.choices?.[0]?.finish_reason);
      await send(typeof step === 'string' ? chunk({ content: step }) : step);
    }
    if (!hasEnded) await send(chunk({}, 'stop'));
    response.end('data: [DONE]\n\n');
  }

  const host = await listen(async (request, response) => {
    server.requests.push({ url: request.url, authorization: request.headers.authorization });
    if (request.url === '/v1/chat/completions') return chat(await json(request), response);
    const body = server.routes[request.url];
    return response.writeHead(body?.status ?? (body ? 200 : 404)).end(JSON.stringify(body));
  });
  server.url = `${host}/v1`;
  return server;
}
