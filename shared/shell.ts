import { z } from 'zod';
import type { Command } from './commands';

const note = z.object({ folder: z.string(), path: z.string() });

/** All that the page can ask of the main process, which checks each request against these. */
export const shellRequests = {
  /** Shows the system's folder dialog and opens the choice. */
  chooseFolder: z.undefined(),
  /** Shows the same dialog, and reconnects this moved folder to the choice. */
  locateFolder: z.object({ folder: z.string() }),
  /** Asks in a system dialog whether notes may go where the chosen model is. */
  askConsent: z.undefined(),
  showNote: note.extend({ where: z.enum(['folder', 'editor', 'obsidian']) }),
  /** Keeps a chat server's key in the keychain, and hands it to the engine. An empty one takes it away. */
  saveKey: z.object({ address: z.string(), key: z.string() }),
  describeKey: z.object({ address: z.string() }),
  /** Fails with the reason if the shortcut cannot be had. */
  tryShortcut: z.string().min(1),
  describeAskCommand: z.undefined(),
  /** Brings up the full window in place of the small one. */
  showApp: z.undefined(),
  closeWindow: z.undefined(),
  copyText: z.string(),
  saveText: z.object({ name: z.string(), text: z.string() }),
  /** Gives the position of the label that was chosen. */
  showMenu: z.array(z.string().max(100)).max(20),
};

export type ShellRequest = keyof typeof shellRequests;
export type ShellParams<R extends ShellRequest> = z.infer<(typeof shellRequests)[R]>;

export interface KeyFacts {
  hasKey: boolean;
  /** False where the system has no keychain. */
  isKept: boolean;
}

interface Results {
  showMenu: number | undefined;
  describeKey: KeyFacts;
  describeAskCommand: string;
}
export type ShellResult<R extends ShellRequest> = R extends keyof Results ? Results[R] : void;
export type ShellReply = { value?: unknown; error?: string };

/** What the preload script gives the page as `window.shell`. A browser has none. */
export interface Shell {
  request<R extends ShellRequest>(name: R, params: ShellParams<R>): Promise<ShellReply>;
  /** Only a real drop makes a file that has a path, so the page cannot name one. */
  openDropped(file: File): Promise<ShellReply>;
  /** Gives the way to stop listening. */
  onCommand(listener: (command: Command) => void): () => void;
  /** Asks for a port to the engine, which arrives as a window message. */
  requestPort(): void;
}
