import fs from 'node:fs';
import path from 'node:path';
import { app, nativeTheme, screen, type BrowserWindow } from 'electron';
import { z } from 'zod';
import { settingsSchema } from '../../shared/settings';

const stateSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int() }).optional(),
  maximized: z.boolean().default(false),
  zoom: z.number().min(-5).max(8).default(0),
  /** A copy of the setting, so that the first frame has the right colour. */
  theme: settingsSchema.shape.theme.default('system'),
});

type WindowState = z.infer<typeof stateSchema>;

// This much of the title bar must be on some screen to be grabbed.
const VISIBLE_PX = 80;

const file = (): string => path.join(app.getPath('userData'), 'window.json');

export function readWindowState(): WindowState {
  try {
    const state = stateSchema.parse(JSON.parse(fs.readFileSync(file(), 'utf8')));
    const { x = 0, y = 0, width = 0 } = state.bounds ?? {};
    const isOnScreen = screen
      .getAllDisplays()
      .some(
        ({ workArea: area }) =>
          x + width > area.x + VISIBLE_PX &&
          x < area.x + area.width - VISIBLE_PX &&
          y > area.y - VISIBLE_PX &&
          y < area.y + area.height - VISIBLE_PX,
      );
    return isOnScreen ? state : { ...state, bounds: undefined };
  } catch {
    return stateSchema.parse({});
  }
}

export function saveWindowState(window: BrowserWindow): void {
  const state: WindowState = {
    bounds: window.getNormalBounds(),
    maximized: window.isMaximized(),
    zoom: window.webContents.getZoomLevel(),
    theme: nativeTheme.themeSource,
  };
  try {
    fs.writeFileSync(file(), JSON.stringify(state));
  } catch {
    // A full disk must not keep the window from closing.
  }
}
