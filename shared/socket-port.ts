import type { Port } from './rpc';

/** What the browser's WebSocket and the `ws` package have in common. */
interface Socket {
  readyState: number;
  send(data: string): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'close', listener: () => void): void;
}
const OPEN = 1;

export function socketPort(socket: Socket): Port {
  function parse(data: unknown): unknown {
    try {
      return JSON.parse(String(data));
    } catch {
      return socket.close();
    }
  }
  return {
    post(message) {
      if (socket.readyState === OPEN) socket.send(JSON.stringify(message));
    },
    listen(onMessage, onClose) {
      socket.addEventListener('message', ({ data }) => onMessage(parse(data)));
      socket.addEventListener('close', () => onClose());
    },
  };
}
