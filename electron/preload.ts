import { contextBridge, ipcRenderer } from 'electron';
import { CHOOSE_FOLDER, ENGINE_PORT, type Shell } from '../shared/shell';

const shell: Shell = {
  chooseFolder: () => ipcRenderer.invoke(CHOOSE_FOLDER) as Promise<void>,
  requestPort: () => ipcRenderer.send(ENGINE_PORT),
};
contextBridge.exposeInMainWorld('shell', shell);

// A port cannot cross the context bridge, only a window message.
ipcRenderer.on(ENGINE_PORT, ({ ports }) => window.postMessage(ENGINE_PORT, window.location.origin, ports));
