import type { BrowserWindow } from 'electron';
import { createQuickWindow, createWindow } from './window';

/** The app has at most one window of each kind, and may have none. */
export interface Windows {
  /** Brings up the full app, and puts the small window away. */
  showMain(): BrowserWindow;
  /** Brings up the small window, or puts it away if it is in front. */
  toggleQuick(): void;
}

const isOpen = (window?: BrowserWindow): window is BrowserWindow => window !== undefined && !window.isDestroyed();

function raised(window: BrowserWindow): BrowserWindow {
  if (window.isMinimized()) window.restore();
  window.focus();
  return window;
}

export function createWindows(): Windows {
  let main: BrowserWindow | undefined;
  let quick: BrowserWindow | undefined;
  return {
    showMain() {
      main = isOpen(main) ? raised(main) : createWindow();
      if (isOpen(quick)) quick.close();
      return main;
    },
    toggleQuick() {
      if (isOpen(quick) && quick.isFocused()) quick.close();
      else quick = isOpen(quick) ? raised(quick) : createQuickWindow();
    },
  };
}
