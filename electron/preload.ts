import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { COMMAND, DROP, ENGINE_PORT, REQUEST } from '../shared/channels';
import type { Command } from '../shared/commands';
import type { Shell, ShellReply } from '../shared/shell';

function pathOf(file: File): string {
  // Before Electron 32 a file had its path as a property. Reading that from the prototype refuses a look-alike object.
  return webUtils ? webUtils.getPathForFile(file) : String(Reflect.get(File.prototype, 'path', file));
}

const shell: Shell = {
  request: (name, params) => ipcRenderer.invoke(REQUEST, name, params) as Promise<ShellReply>,
  openDropped: (file) => ipcRenderer.invoke(DROP, pathOf(file)) as Promise<ShellReply>,
  onCommand(listener) {
    const pass = (_: unknown, command: Command): void => listener(command);
    ipcRenderer.on(COMMAND, pass);
    return () => void ipcRenderer.off(COMMAND, pass);
  },
  requestPort: () => ipcRenderer.send(ENGINE_PORT),
};
contextBridge.exposeInMainWorld('shell', shell);

// A port cannot cross the context bridge, only a window message.
ipcRenderer.on(ENGINE_PORT, ({ ports }) => window.postMessage(ENGINE_PORT, window.location.origin, ports));
