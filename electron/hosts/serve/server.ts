import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { serve } from '../../../shared/rpc';
import { socketPort } from '../../../shared/socket-port';
import type { Engine } from '../../engine/create-engine';
import { pageFile } from '../page-files';
import { createApi } from './api';
import { isLocal, isToken } from './guard';
import { MAX_BODY_BYTES } from './limits';

export interface Server {
  /** The address to open, token included. */
  url: string;
  close(): void;
}

/** Serves on loopback. The interface's files hold no secret; the engine's socket and the API need the token. */
export async function startServer(
  engine: Engine,
  buildFolder: string,
  { port, folder, token = randomBytes(24).toString('base64url') }: { port: number; folder?: string; token?: string },
): Promise<Server> {
  const api = createApi({ call: engine.call, token, folder });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BODY_BYTES });
  const urlOf = (request: http.IncomingMessage): URL | null => URL.parse(request.url ?? '', 'http://localhost');

  const server = http.createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end('Forbidden');
    const route = urlOf(request)?.pathname ?? '';
    if (route.startsWith('/v1/')) return void api(request, response, route);
    void pageFile(buildFolder, route, `ws://${request.headers.host}`).then(({ status, headers, body }) =>
      response.writeHead(status, headers).end(body),
    );
  });
  server.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    if (!isLocal(request) || !isToken(urlOf(request)?.searchParams.get('token'), token)) {
      return void socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    }
    sockets.handleUpgrade(request, socket, head, (client) => {
      client.on('error', () => client.terminate());
      serve(socketPort(client), engine.dispatch);
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${encodeURIComponent(token)}`,
    close() {
      for (const client of sockets.clients) client.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
