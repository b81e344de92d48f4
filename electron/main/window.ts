import path from 'node:path';
import { app, BrowserWindow, nativeTheme, shell, type BrowserWindowConstructorOptions } from 'electron';
import { QUICK_PAGE } from '../../shared/channels';
import { isWebAddress } from '../../shared/web-address';
import { showTextMenu } from './menu';
import { PAGE } from './session';
import { readWindowState, saveWindowState } from './window-state';

/** A window whose page is shut off from all but the engine and the shell's few requests. */
function openPage(address: string, options: BrowserWindowConstructorOptions): BrowserWindow {
  const { zoom, theme } = readWindowState();
  // Once a window is open, the theme follows the setting.
  if (BrowserWindow.getAllWindows().length === 0) nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    title: 'Footnote',
    icon: path.join(__dirname, '..', 'assets', 'icon.png'),
    ...options,
    minWidth: 400,
    minHeight: 420,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c1b19' : '#fcfbf8',
    webPreferences: {
      preload: path.join(__dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      devTools: !app.isPackaged,
    },
  });

  const { webContents } = window;
  webContents.once('did-finish-load', () => webContents.setZoomLevel(zoom));
  webContents.on('context-menu', (_, params) => showTextMenu(window, params));
  // A page that crashed has lost nothing: its chats are in the engine.
  webContents.on('render-process-gone', (_, { reason }) => ['crashed', 'oom'].includes(reason) && webContents.reload());
  webContents.on('will-navigate', (event) => event.preventDefault());
  webContents.on('will-attach-webview', (event) => event.preventDefault());
  webContents.setWindowOpenHandler(({ url }) => {
    if (isWebAddress(url)) void shell.openExternal(url);
    return { action: 'deny' };
  });
  void window.loadURL(address);
  return window;
}

export function createWindow(): BrowserWindow {
  const { bounds, maximized } = readWindowState();
  const window = openPage(PAGE, { width: 1280, height: 820, ...bounds });
  if (maximized) window.maximize();
  return window.on('close', () => saveWindowState(window));
}

export function createQuickWindow(): BrowserWindow {
  return openPage(PAGE + QUICK_PAGE, { width: 640, height: 480, alwaysOnTop: true });
}
