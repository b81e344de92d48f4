import path from 'node:path';
import { app, dialog, ipcMain, nativeTheme } from 'electron';
import { COMMAND, ENGINE_PORT } from '../../shared/channels';
import { toFootnoteError } from '../../shared/errors';
import type { EngineState } from '../../shared/state';
import { dataFolderFrom } from '../common/data-folder';
import { createLog } from '../common/log';
import { startEngineProcess } from './engine-process';
import { setMenu } from './menu';
import { answerRequests } from './requests';
import { isOurPage, registerPageScheme, setUpSession } from './session';
import { createWindow } from './window';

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
    onRestart() {
      createLog(dataFolderFrom(process.env))('the engine crashed, and was started again');
      followState();
      if (!window.isDestroyed()) sendPort();
    },
    onGiveUp() {
      dialog.showErrorBox('Footnote has to close', 'Its engine keeps crashing. Your notes and chats are untouched.');
      app.quit();
    },
  });

  async function open(chosen: string | undefined): Promise<void> {
    try {
      if (chosen) await engine.call('openFolder', { path: chosen });
    } catch (error) {
      await dialog.showMessageBox(window, { type: 'error', message: toFootnoteError(error).message });
    }
  }
  let notesFolders: string[] = [];
  function followState(): void {
    const onProgress = ({ folders, settings }: EngineState): void => {
      notesFolders = folders.map((it) => it.folder);
      if (nativeTheme.themeSource !== settings.theme) nativeTheme.themeSource = settings.theme;
    };
    // It ends when the engine does, and the page says why.
    engine.call('watchState', {}, { onProgress }).catch(() => undefined);
  }

  followState();
  ipcMain.on(ENGINE_PORT, ({ senderFrame }) => isOurPage(senderFrame?.url) && sendPort());
  answerRequests(window, engine.call, () => notesFolders);
  setMenu((command) => window.webContents.send(COMMAND, command));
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
