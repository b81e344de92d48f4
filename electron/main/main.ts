import path from 'node:path';
import { app, dialog, ipcMain } from 'electron';
import { messageOf } from '../../shared/errors';
import { CHOOSE_FOLDER, ENGINE_PORT } from '../../shared/shell';
import { dataFolderFrom } from '../engine/config';
import { startEngineProcess } from './engine-process';
import { setMenu } from './menu';
import { createWindow, registerPageScheme, setUpSession } from './window';

function folderArgument(): string | undefined {
  // Unpackaged, the first argument is the app itself.
  const given = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 0 : 1];
  return given && path.resolve(given);
}

function run(folder: string | undefined): void {
  setUpSession();
  const window = createWindow();
  const sendPort = (): void => window.webContents.postMessage(ENGINE_PORT, null, [engine.pagePort()]);
  const engine = startEngineProcess({
    onRestart: () => window.isDestroyed() || sendPort(),
    onGiveUp() {
      dialog.showErrorBox('Footnote has to close', 'Its engine keeps crashing. Your notes and chats are untouched.');
      app.quit();
    },
  });

  async function open(chosen: string | undefined): Promise<void> {
    try {
      if (chosen) await engine.call('openFolder', { path: chosen });
    } catch (error) {
      await dialog.showMessageBox(window, { type: 'error', message: messageOf(error) });
    }
  }
  async function chooseFolder(): Promise<void> {
    const choice = await dialog.showOpenDialog(window, {
      title: 'Choose your notes folder',
      properties: ['openDirectory'],
    });
    await open(choice.filePaths[0]);
  }

  ipcMain.on(ENGINE_PORT, sendPort);
  ipcMain.handle(CHOOSE_FOLDER, chooseFolder);
  setMenu(() => void chooseFolder());
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    void open((data as { folder?: string }).folder);
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.stop().then(() => app.quit());
  });
  void open(folder);
}

const folder = folderArgument();
app.setPath('userData', path.join(dataFolderFrom(process.env), 'window'));
registerPageScheme();
app.on('window-all-closed', () => app.quit());
if (app.requestSingleInstanceLock({ folder })) void app.whenReady().then(() => run(folder));
else app.quit();
