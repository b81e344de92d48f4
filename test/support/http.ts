import { once } from 'node:events';
import http from 'node:http';
import { onTestFinished } from 'vitest';

/** A loopback server for the length of the test. Gives its address. */
export async function listen(handler) {
  const server = http.createServer(handler);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/** An address of our own at which nothing answers. */
export const deadAddress = () => listen((request) => request.socket.destroy());
