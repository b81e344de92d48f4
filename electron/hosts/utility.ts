import type { MessagePortMain } from 'electron';
import { mainOnlyMethods } from '../../shared/contract';
import { FootnoteError, toFootnoteError } from '../../shared/errors';
import { serve, type Dispatch } from '../../shared/rpc';
import { configFrom, createEngine, type Engine } from '../engine/create-engine';
import { electronPort, type EngineCommand } from './electron-port';

function start(): Pick<Engine, 'dispatch' | 'close'> {
  try {
    return createEngine(configFrom(process.env, __dirname, 'session'));
  } catch (error) {
    // Stay up, so that the window can show why.
    return { dispatch: () => Promise.reject(toFootnoteError(error)), close: () => Promise.resolve() };
  }
}
const engine = start();

const forPage: Dispatch = (method, params, call) =>
  mainOnlyMethods.some((name) => name === method)
    ? Promise.reject(new FootnoteError('bad-request', `The page may not call ${method}.`))
    : engine.dispatch(method, params, call);

process.parentPort.on('message', ({ data, ports }: { data: EngineCommand; ports: MessagePortMain[] }) => {
  if (data === 'close') void engine.close().finally(() => process.exit(0));
  for (const port of ports) serve(electronPort(port), data === 'serve-main' ? engine.dispatch : forPage);
});
