import path from 'node:path';
import { app, BrowserWindow, nativeTheme, shell } from 'electron';
import { isWebAddress } from '../../shared/web-address';
import { showTextMenu } from './menu';
import { PAGE } from './session';
import { readWindowState, saveWindowState } from './window-state';

export function createWindow(): BrowserWindow {
  const { bounds, maximized, zoom, theme } = readWindowState();
  nativeTheme.themeSource = theme;
  const window = new BrowserWindow({
    title: 'Footnote',
    icon: path.join(__dirname, '..', 'assets', 'icon.png'),
    width: 1280,
    height: 820,
    ...bounds,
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
  if (maximized) window.maximize();
  window.on('close', () => saveWindowState(window));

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
  void window.loadURL(PAGE);
  return window;
}
