// The ways to reach Footnote from another program: a global shortcut, a command, and an icon in the tray.
import path from 'node:path';
import { app, globalShortcut, Menu, nativeImage, Tray } from 'electron';
import { FootnoteError } from '../../shared/errors';
import type { Settings } from '../../shared/settings';

export const ASK_FLAG = '--ask';

export interface Anywhere {
  follow(settings: Pick<Settings, 'quickShortcut' | 'tray'>): void;
  /** Throws the reason if the shortcut cannot be had. */
  tryShortcut(shortcut: string): void;
  hasTray(): boolean;
}

const TRAY_ICON_PX = 18;

/** What to bind to a key where the desktop lets no program have a shortcut of its own. */
export function askCommand(): string {
  const program = process.env['APPIMAGE'] ?? process.execPath;
  const words = app.isPackaged ? [program] : [program, app.getAppPath()];
  return [...words.map((word) => `"${word}"`), ASK_FLAG].join(' ');
}

function register(shortcut: string, onPress: () => void): boolean {
  try {
    return globalShortcut.register(shortcut, onPress);
  } catch {
    // Electron has no such key.
    return false;
  }
}

export function createAnywhere({ ask, open }: { ask: () => void; open: () => void }): Anywhere {
  let current = '';
  let tray: Tray | undefined;

  function createTray(): Tray {
    const icon = nativeImage.createFromPath(path.join(__dirname, '..', 'assets', 'icon.png'));
    const created = new Tray(icon.resize({ width: TRAY_ICON_PX }));
    created.setToolTip('Footnote');
    created.setContextMenu(
      Menu.buildFromTemplate([
        { label: 'Ask a Question', click: ask },
        { label: 'Open Footnote', click: open },
        { role: 'quit' },
      ]),
    );
    return created.on('click', open);
  }

  return {
    follow({ quickShortcut, tray: wantsTray }) {
      if (quickShortcut !== current) {
        globalShortcut.unregisterAll();
        current = quickShortcut;
        if (current !== '') register(current, ask);
      }
      if (wantsTray) tray ??= createTray();
      else {
        tray?.destroy();
        tray = undefined;
      }
    },
    tryShortcut(shortcut) {
      if (shortcut === current) return;
      if (register(shortcut, ask)) return globalShortcut.unregister(shortcut);
      const advice = 'Choose another, or bind the command below in the settings of your desktop.';
      throw new FootnoteError(
        'unavailable',
        `${shortcut} is taken, or this desktop gives programs no shortcuts. ${advice}`,
      );
    },
    hasTray: () => tray !== undefined,
  };
}
