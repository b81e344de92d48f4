/** What the preload script gives the page as `window.shell`. A browser has none. */
export interface Shell {
  /** Shows the system's folder dialog and opens the choice. */
  chooseFolder(): Promise<void>;
  /** Asks for a port to the engine, which arrives as a window message of `ENGINE_PORT`. */
  requestPort(): void;
}

export const ENGINE_PORT = 'footnote:engine-port';
export const CHOOSE_FOLDER = 'footnote:choose-folder';
