import path from 'node:path';
import { app, BrowserWindow, dialog, ipcMain, nativeTheme, type WebContents } from 'electron';
import { COMMAND, ENGINE_PORT } from '../../shared/channels';
import { codeOf, toFootnoteError } from '../../shared/errors';
import type { EngineState } from '../../shared/state';
import { dataFolderFrom } from '../common/data-folder';
import { createLog } from '../common/log';
import { ASK_FLAG, createAnywhere } from './anywhere';
import { startEngineProcess } from './engine-process';
import { openKeychain } from './keychain';
import { setMenu } from './menu';
import { answerRequests } from './requests';
import { isOurPage, registerPageScheme, setUpSession } from './session';
import { createWindows } from './windows';

/** What the command line asks for. A second start hands this to the first. */
interface Start {
  folder?: string;
  isQuick: boolean;
}

function readArguments(): Start {
  // Unpackaged, the first argument is the app itself.
  const given = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 0 : 1];
  return { folder: given && path.resolve(given), isQuick: process.argv.includes(ASK_FLAG) };
}

function run(first: Start): void {
  setUpSession();
  const windows = createWindows();
  const anywhere = createAnywhere({ ask: () => windows.toggleQuick(), open: () => void windows.showMain() });
  const keychain = openKeychain();
  const sendPort = (page: WebContents): void => page.postMessage(ENGINE_PORT, null, [engine.pagePort()]);
  const engine = startEngineProcess({
    onRestart() {
      createLog(dataFolderFrom(process.env))('the engine crashed, and was started again');
      connectToEngine();
      for (const { webContents } of BrowserWindow.getAllWindows()) sendPort(webContents);
    },
    onGiveUp() {
      dialog.showErrorBox('Footnote has to close', 'Its engine keeps crashing. Your notes and chats are untouched.');
      app.quit();
    },
  });

  async function start({ folder, isQuick }: Start): Promise<void> {
    if (isQuick) windows.toggleQuick();
    else windows.showMain();
    try {
      if (folder) await engine.call('openFolder', { path: folder });
    } catch (error) {
      await dialog.showMessageBox(windows.showMain(), { type: 'error', message: toFootnoteError(error).message });
    }
  }
  let notesFolders: string[] = [];
  function connectToEngine(): void {
    const onProgress = ({ folders, settings }: EngineState): void => {
      notesFolders = folders.map((it) => it.folder);
      if (nativeTheme.themeSource !== settings.theme) nativeTheme.themeSource = settings.theme;
      anywhere.follow(settings);
    };
    // These fail only when the engine does, and the page says why.
    engine.call('watchState', {}, { onProgress }).catch((error: unknown) => {
      // The page offers to restore them, after which the engine works.
      if (codeOf(error) === 'chats-damaged') setTimeout(connectToEngine, 2000);
    });
    for (const [address, key] of keychain.all()) engine.call('holdKey', { address, key }).catch(() => undefined);
  }

  connectToEngine();
  ipcMain.on(ENGINE_PORT, ({ sender, senderFrame }) => isOurPage(senderFrame?.url) && sendPort(sender));
  answerRequests({ call: engine.call, notesFolders: () => notesFolders, keychain, anywhere, windows });
  setMenu((command) => (BrowserWindow.getFocusedWindow() ?? windows.showMain()).webContents.send(COMMAND, command));
  app.on('second-instance', (_event, _argv, _folder, data) => void start(data as Start));
  app.on('activate', (_event, hasWindows) => hasWindows || windows.showMain());
  app.on('window-all-closed', () => anywhere.hasTray() || app.quit());
  app.once('will-quit', (event) => {
    event.preventDefault();
    void engine.stop().then(() => app.quit());
  });
  void start(first);
}

const wanted = readArguments();
app.setPath('userData', path.join(dataFolderFrom(process.env), 'window'));
registerPageScheme();
if (app.requestSingleInstanceLock({ ...wanted })) void app.whenReady().then(() => run(wanted));
else app.quit();
