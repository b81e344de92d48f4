import type { MessagePortMain } from 'electron';
import type { Port } from '../../shared/rpc';

/** What the main process tells the engine's process. The two `serve` commands come with a port. */
export type EngineCommand = 'serve-main' | 'serve-page' | 'close';

export function electronPort(port: MessagePortMain): Port {
  return {
    post: (message) => port.postMessage(message),
    listen(onMessage, onClose) {
      // Electron calls these outside Node's own turn, where a promise that rejects at once counts as unhandled.
      port.on('message', ({ data }) => setImmediate(onMessage, data));
      port.on('close', () => setImmediate(onClose));
      port.start();
    },
  };
}
