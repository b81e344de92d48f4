import path from 'node:path';
import { MessageChannelMain, utilityProcess, type MessagePortMain, type UtilityProcess } from 'electron';
import type { EngineApi, EngineClient } from '../../shared/contract';
import { connect } from '../../shared/rpc';
import { electronPort, type EngineCommand } from '../hosts/electron-port';

export interface EngineProcess {
  call: EngineClient;
  /** A new port for the page, with fewer rights than `call`. */
  pagePort(): MessagePortMain;
  stop(): Promise<void>;
}

interface Events {
  onRestart: () => void;
  onGiveUp: () => void;
}

// This many crashes within the window mean that restarting will not help.
const MAX_CRASHES = 5;
const CRASH_WINDOW_MS = 60_000;
const STOP_TIMEOUT_MS = 3000;

/** Runs the engine in a process of its own: indexing cannot freeze the window, nor a native crash close it. */
export function startEngineProcess({ onRestart, onGiveUp }: Events): EngineProcess {
  let crashes: number[] = [];
  let onStopped: (() => void) | undefined;
  let child: UtilityProcess | undefined;
  let client: EngineClient;

  function open(command: EngineCommand): MessagePortMain {
    const { port1, port2 } = new MessageChannelMain();
    child?.postMessage(command, [port1]);
    return port2;
  }

  function start(): void {
    child = utilityProcess.fork(path.join(__dirname, 'engine.cjs'), [], { serviceName: 'Footnote engine' });
    client = connect<EngineApi>(electronPort(open('serve-main')));
    child.once('exit', () => {
      child = undefined;
      if (onStopped) return onStopped();
      crashes = [...crashes.filter((time) => Date.now() - time < CRASH_WINDOW_MS), Date.now()];
      if (crashes.length >= MAX_CRASHES) return onGiveUp();
      start();
      onRestart();
    });
  }
  start();

  return {
    call: (method, params, call) => client(method, params, call),
    pagePort: () => open('serve-page'),
    stop: () =>
      new Promise((resolve) => {
        onStopped = resolve;
        child?.postMessage('close' satisfies EngineCommand);
        setTimeout(resolve, child ? STOP_TIMEOUT_MS : 0);
      }),
  };
}
