import type { MessagePortMain } from 'electron';
import type { Port } from '../../shared/rpc';

/** What the main process tells the engine's process. The two `serve` commands come with a port. */
export type EngineCommand = 'serve-main' | 'serve-page' | 'close';

export function electronPort(port: MessagePortMain): Port {
  return {
    post: (message) => port.postMessage(message),
    listen(onMessage, onClose) {
      port.on('message', ({ data }) => onMessage(data));
      port.on('close', () => onClose());
      port.start();
    },
  };
}
