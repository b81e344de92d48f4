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

// More arguments than this could overflow the stack.
const BYTES_AT_ONCE = 8192;

function pack(_: string, value: unknown): unknown {
  if (!(value instanceof Uint8Array)) return value;
  let binary = '';
  for (let i = 0; i < value.length; i += BYTES_AT_ONCE)
    binary += String.fromCharCode(...value.subarray(i, i + BYTES_AT_ONCE));
  return { base64: btoa(binary) };
}

function unpack(_: string, value: unknown): unknown {
  const isPacked = typeof value === 'object' && value !== null && 'base64' in value;
  return isPacked ? Uint8Array.from(atob(String(value.base64)), (character) => character.charCodeAt(0)) : value;
}

/** JSON over a socket, with bytes as base64. */
export function socketPort(socket: Socket): Port {
  function parse(data: unknown): unknown {
    try {
      return JSON.parse(String(data), unpack);
    } catch {
      return socket.close();
    }
  }
  return {
    post(message) {
      if (socket.readyState === OPEN) socket.send(JSON.stringify(message, pack));
    },
    listen(onMessage, onClose) {
      socket.addEventListener('message', ({ data }) => onMessage(parse(data)));
      socket.addEventListener('close', () => onClose());
    },
  };
}
