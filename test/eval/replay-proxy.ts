import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { digest } from '../../electron/engine/base/digest';

/** Stands before Ollama and keeps each chat reply, so that a run can be resumed or scored again in seconds. */
export async function startReplayProxy(host, folder) {
  fs.mkdirSync(folder, { recursive: true });
  const server = http.createServer(async (request, response) => {
    const body = await text(request);
    const file = path.join(folder, digest(body));
    const isChat = request.url === '/api/chat';
    if (isChat && fs.existsSync(file)) return response.end(fs.readFileSync(file));
    const reply = await fetch(host + request.url, { method: request.method, body: body || undefined });
    const content = await reply.text();
    if (isChat && reply.ok) fs.writeFileSync(file, content);
    return response.writeHead(reply.status).end(content);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { host: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
