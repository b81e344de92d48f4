import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { serve } from '../../../shared/rpc';
import { socketPort } from '../../../shared/socket-port';
import type { Engine } from '../../engine/create-engine';
import { pageFile } from '../page-files';
import { isLocal, isToken } from './guard';

export interface Server {
  /** The address to open, token included. */
  url: string;
  close(): void;
}

// The largest message is a question.
const MAX_MESSAGE_BYTES = 2 ** 20;

/** Serves the interface on loopback. Its files hold no secret; the engine's socket needs the token. */
export async function startServer(engine: Engine, buildFolder: string, port: number): Promise<Server> {
  const token = randomBytes(24).toString('base64url');
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  const urlOf = (request: http.IncomingMessage): URL | null => URL.parse(request.url ?? '', 'http://localhost');

  const server = http.createServer((request, response) => {
    if (!isLocal(request)) return void response.writeHead(403).end('Forbidden');
    void pageFile(buildFolder, urlOf(request)?.pathname ?? '', `ws://${request.headers.host}`).then(
      ({ status, headers, body }) => response.writeHead(status, headers).end(body),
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
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    close() {
      for (const client of sockets.clients) client.terminate();
      server.close();
      server.closeAllConnections();
    },
  };
}
