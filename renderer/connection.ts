import { ENGINE_PORT } from '../shared/channels';
import type { EngineApi, EngineClient } from '../shared/contract';
import { connect, type Port } from '../shared/rpc';
import type { Shell } from '../shared/shell';
import { socketPort } from '../shared/socket-port';

declare global {
  interface Window {
    shell?: Shell;
  }
}

function overMessagePort(shell: Shell, onPort: (port: Port) => void): void {
  let closePrevious: (() => void) | undefined;
  window.addEventListener('message', ({ source, data, ports: [port] }) => {
    if (source !== window || data !== ENGINE_PORT || !port) return;
    // A second port means that the engine was restarted, so calls on the first will never be answered.
    closePrevious?.();
    onPort({
      post: (message) => port.postMessage(message),
      listen(onMessage, onClose) {
        port.onmessage = (event) => onMessage(event.data);
        closePrevious = onClose;
      },
    });
  });
  shell.requestPort();
}

function overSocket(onPort: (port: Port) => void): void {
  // Out of the address bar and the history, but still there after a reload.
  const token = new URLSearchParams(location.search).get('token') ?? sessionStorage.getItem('token') ?? '';
  sessionStorage.setItem('token', token);
  history.replaceState(null, '', '/');
  const socket = new WebSocket(`ws://${location.host}/engine?token=${encodeURIComponent(token)}`);
  const port = socketPort(socket);
  const advice = 'This page cannot reach Footnote. Run "footnote serve" and open the address that it prints.';
  const onOpen = (): void =>
    onPort({ ...port, listen: (onMessage, onClose) => port.listen(onMessage, () => onClose(advice)) });
  const onRefused = (): void => onPort({ post: () => undefined, listen: (_, onClose) => onClose(advice) });
  socket.addEventListener('open', onOpen);
  socket.addEventListener('error', onRefused);
}

/** Calls back with a client now, and with a new one whenever the engine restarts. */
export function connectToEngine(onClient: (call: EngineClient) => void): void {
  const onPort = (port: Port): void => onClient(connect<EngineApi>(port));
  if (window.shell) overMessagePort(window.shell, onPort);
  else overSocket(onPort);
}
