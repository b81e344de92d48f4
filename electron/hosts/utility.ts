import { net, type MessagePortMain } from 'electron';
import { mainOnlyMethods } from '../../shared/contract';
import { FootnoteError, toFootnoteError } from '../../shared/errors';
import { serve, type Dispatch } from '../../shared/rpc';
import { configFrom, createEngine, restoreUserData, type Engine } from '../engine/create-engine';
import { electronPort, type EngineCommand } from './electron-port';

const config = configFrom(process.env, __dirname, 'session');

/** Stands in for an engine that could not start, so that the window can show why, and offer to restore the chats. */
function failedWith(error: unknown): Pick<Engine, 'dispatch' | 'close'> {
  return {
    async dispatch(method) {
      if (method !== 'restoreUserData') throw toFootnoteError(error);
      const restored = restoreUserData(config.dataFolder);
      engine = start();
      return restored;
    },
    close: () => Promise.resolve(),
  };
}

function start(): Pick<Engine, 'dispatch' | 'close'> {
  try {
    // Chromium knows the system's proxy and certificates, and Node does not. The tests' older Electron has no `net` here.
    return createEngine(net ? { ...config, fetch: (url, init) => net.fetch(url, init) } : config);
  } catch (error) {
    return failedWith(error);
  }
}
let engine = start();
const forMain: Dispatch = (method, params, call) => engine.dispatch(method, params, call);

const forPage: Dispatch = (method, params, call) =>
  mainOnlyMethods.some((name) => name === method)
    ? Promise.reject(new FootnoteError('bad-request', `The page may not call ${method}.`))
    : engine.dispatch(method, params, call);

process.parentPort.on('message', ({ data, ports }: { data: EngineCommand; ports: MessagePortMain[] }) => {
  if (data === 'close') void engine.close().finally(() => process.exit(0));
  for (const port of ports) serve(electronPort(port), data === 'serve-main' ? forMain : forPage);
});
