import path from 'node:path';
import { BrowserWindow, nativeTheme, protocol, session, shell } from 'electron';
import { pageFile } from '../hosts/page-files';

const SCHEME = 'footnote';
const PAGE = `${SCHEME}://app/`;

/** Must run before the app is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: SCHEME, privileges: { standard: true, secure: true } }]);
}

/** Serves the page, and shuts it off from everything else. */
export function setUpSession(): void {
  const { defaultSession } = session;
  defaultSession.protocol.handle(SCHEME, async ({ url }) => {
    const { body, ...init } = await pageFile(__dirname, new URL(url).pathname);
    return new Response(body, init);
  });
  defaultSession.setPermissionRequestHandler((_page, _permission, decide) => decide(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.webRequest.onBeforeRequest(({ url }, decide) =>
    decide({ cancel: !url.startsWith(PAGE) && !url.startsWith('devtools:') }),
  );
  // Chromium would fetch its dictionaries from Google.
  defaultSession.setSpellCheckerLanguages([]);
  defaultSession.setSpellCheckerEnabled(false);
}

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Footnote',
    width: 1280,
    height: 820,
    minWidth: 480,
    minHeight: 420,
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c1b19' : '#fcfbf8',
    webPreferences: {
      preload: path.join(__dirname, 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.webContents.on('will-navigate', (event) => event.preventDefault());
  window.webContents.setWindowOpenHandler(({ url }) => {
    if (/^(?:https?|mailto):/i.test(url)) void shell.openExternal(url);
    return { action: 'deny' };
  });
  void window.loadURL(PAGE);
  return window;
}
