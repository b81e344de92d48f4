import fs from 'node:fs/promises';
import path from 'node:path';
import { BrowserWindow, clipboard, dialog, ipcMain, Menu, shell, type IpcMainInvokeEvent } from 'electron';
import { DROP, REQUEST } from '../../shared/channels';
import type { EngineClient } from '../../shared/contract';
import { explain, FootnoteError, toFootnoteError } from '../../shared/errors';
import {
  shellRequests,
  type ShellParams,
  type ShellReply,
  type ShellRequest,
  type ShellResult,
} from '../../shared/shell';
import { validate } from '../../shared/validate';
import { realPath } from '../common/real-path';
import { askCommand, type Anywhere } from './anywhere';
import type { Keychain } from './keychain';
import { isOurPage } from './session';
import type { Windows } from './windows';
import { describeConsent } from '../../shared/consent';

type Answers = { [R in ShellRequest]: (params: ShellParams<R>) => ShellResult<R> | Promise<ShellResult<R>> };

interface Parts {
  call: EngineClient;
  notesFolders: () => string[];
  keychain: Keychain;
  anywhere: Anywhere;
  windows: Windows;
}

function answersFor(window: BrowserWindow, { call, notesFolders, keychain, anywhere, windows }: Parts): Answers {
  async function askForFolder(title: string): Promise<string | undefined> {
    const { filePaths } = await dialog.showOpenDialog(window, { title, properties: ['openDirectory'] });
    return filePaths[0];
  }
  return {
    async chooseFolder() {
      const chosen = await askForFolder('Choose your notes folder');
      if (chosen) await call('openFolder', { path: chosen });
    },
    async locateFolder({ folder }) {
      if (!notesFolders().includes(folder))
        throw new FootnoteError('not-found', `${folder} is not one of your folders.`);
      const chosen = await askForFolder(`Where is ${path.basename(folder)} now?`);
      if (chosen) await call('locateFolder', { folder, path: chosen });
    },
    async askConsent() {
      const { status, destination } = await call('checkChatServer', {});
      if (status !== 'needs-consent' || !destination) return;
      const { response } = await dialog.showMessageBox(window, {
        type: 'warning',
        message: 'Send your notes to another machine?',
        detail: describeConsent(destination),
        buttons: ['Cancel', 'Allow'],
        defaultId: 0,
        cancelId: 0,
      });
      if (response === 1) await call('giveConsent', { destination });
    },
    async showNote({ where, ...note }) {
      const { file, mayOpen } = await call('fileOf', note);
      if (where === 'folder') return shell.showItemInFolder(file);
      if (!mayOpen)
        throw new FootnoteError('bad-request', 'Opening this file could run it. Show it in its folder instead.');
      if (where === 'obsidian') {
        return shell.openExternal(`obsidian://open?path=${encodeURIComponent(file)}`).catch(() => {
          throw new FootnoteError('unavailable', 'Obsidian could not be started. Check that it is installed.');
        });
      }
      const failure = await shell.openPath(file);
      if (failure) {
        const advice = 'Show it in its folder, and choose one there.';
        throw new FootnoteError('unavailable', `No program could open this file. ${advice}`);
      }
    },
    async saveKey({ address, key }) {
      await call('holdKey', { address, key });
      keychain.set(address, key);
    },
    describeKey: ({ address }) => keychain.describe(address),
    tryShortcut: (shortcut) => anywhere.tryShortcut(shortcut),
    describeAskCommand: askCommand,
    showApp: () => void windows.showMain(),
    closeWindow: () => window.close(),
    copyText: (text) => clipboard.writeText(text),
    async saveText({ name, text }) {
      const filters = [{ name: 'Markdown', extensions: ['md'] }];
      const { filePath } = await dialog.showSaveDialog(window, { defaultPath: `${path.parse(name).name}.md`, filters });
      if (!filePath) return;
      const target = path.join(await realPath(path.dirname(filePath)), path.sep);
      if (notesFolders().some((folder) => target.startsWith(path.join(folder, path.sep)))) {
        throw new FootnoteError(
          'bad-request',
          'Footnote never writes to a notes folder. Save the chat elsewhere, and move it if you wish.',
        );
      }
      await fs.writeFile(filePath, text).catch((error: unknown) => {
        throw new FootnoteError('unavailable', `${path.basename(filePath)} could not be saved: ${explain(error)}`);
      });
    },
    showMenu: (labels) =>
      new Promise<number | undefined>((resolve) => {
        const menu = Menu.buildFromTemplate(labels.map((label, i) => ({ label, click: () => resolve(i) })));
        // A click is reported just after the menu closes.
        menu.popup({ window, callback: () => setTimeout(() => resolve(undefined), 100) });
      }),
  };
}

/** Answers the page's requests, and nobody else's. */
export function answerRequests(parts: Parts): void {
  async function reply(
    { sender, senderFrame }: IpcMainInvokeEvent,
    work: (window: BrowserWindow) => unknown,
  ): Promise<ShellReply> {
    try {
      const window = isOurPage(senderFrame?.url) && BrowserWindow.fromWebContents(sender);
      if (!window) throw new FootnoteError('bad-request', 'Only the app may ask that.');
      return { value: await work(window) };
    } catch (error) {
      return { error: toFootnoteError(error).message };
    }
  }
  ipcMain.handle(REQUEST, (event, name: ShellRequest, params: unknown) =>
    reply(event, (window) => {
      if (!Object.hasOwn(shellRequests, name)) throw new FootnoteError('bad-request', 'There is no such request.');
      return answersFor(window, parts)[name](validate(shellRequests[name], params) as never);
    }),
  );
  ipcMain.handle(DROP, (event, dropped: string) =>
    reply(event, async () => {
      if (!dropped) throw new FootnoteError('bad-request', 'That is not a folder on this machine.');
      await parts.call('openFolder', { path: dropped });
    }),
  );
}
