import type { Settings } from './settings';

export interface Problem {
  path: string;
  reason: string;
}

/** A sound file that gives no text. */
export interface SkippedFile extends Problem {
  /** Such as ".mp3" or "picture without text". */
  kind: string;
}

export interface Progress {
  done: number;
  total: number;
  /** Missing until the pace is known. */
  secondsLeft?: number;
}

export type Activity =
  | { kind: 'idle' }
  | { kind: 'scanning' }
  /** Another Footnote is writing this index. */
  | { kind: 'waiting' }
  | { kind: 'paused' }
  | ({ kind: 'reading' | 'embedding' } & Progress)
  | { kind: 'offline' | 'failed'; reason: string };

export interface FolderState {
  /** The folder's real path, which names it in every call. */
  folder: string;
  name: string;
  activity: Activity;
  /** How many files OCR has read, while it works. */
  ocr?: Progress;
  /** The activity does not show this while the folder is offline. */
  paused: boolean;
  notes: number;
  problems: number;
  skipped: number;
  /** Paths to leave out of this folder, in gitignore syntax. */
  excluded: string;
  /** Whether the user has marked it as never leaving this machine. */
  staysLocal: boolean;
  /** Whether that holds for any of its notes, also by the mark of a folder above or below it. */
  holdsLocalNotes: boolean;
  /** The user's own, for the chat model. */
  instructions: string;
  /** The list that leaves out the folder itself, such as the exclusions of one above it. */
  leftOutBy?: string;
  /** What limits searches just now, such as a model that could not be had. */
  notices: string[];
  /** Grows whenever the text of any note changes. */
  revision: number;
}

export type ModelStatus =
  | { kind: 'preparing' | 'ready' }
  /** With `waitSeconds`, the server is busy, and the download goes on after that long. */
  | ({ kind: 'downloading'; waitSeconds?: number } & Progress)
  | { kind: 'missing'; reason: string; isCancelled: boolean };

export interface ModelState {
  name: string;
  role: 'embedder' | 'reranker' | 'reader' | 'checker' | 'ocr';
  status: ModelStatus;
}

export interface EngineState {
  /** The one used last comes first. */
  folders: FolderState[];
  models: ModelState[];
  settings: Settings;
  /** The places off this machine that the user has allowed notes to be sent to. */
  consents: string[];
  areChatsDamaged: boolean;
}

export interface ChatServerState {
  host: string;
  /** Set for an OpenAI-compatible server, in Ollama's place. */
  isCompatible?: true;
  /** Its address is this machine's, but it may have another machine run the model. */
  mayPassOn?: boolean;
  /**
   * `missing` is not installed here, and `stopped` is. `hanging` takes a request and gives no reply.
   * `unusable` is a wrong address, a server elsewhere that cannot be reached, or a reply that is not Ollama's.
   * `no-model` has none, or not the one chosen.
   */
  status: 'ready' | 'missing' | 'stopped' | 'hanging' | 'unusable' | 'no-model' | 'needs-consent';
  /** Those that can chat. */
  models: { name: string; isRemote: boolean }[];
  chosen?: string;
  /** Where notes go, or would go, if that is not this machine. */
  destination?: string;
  /** The model to download. Its size is known if Footnote suggested it. */
  offer?: { name: string; gigabytes?: number };
  /** Why none is chosen, and what to do about it. */
  advice?: string;
}

export interface Finding {
  subject: string;
  /** With a `warning`, Footnote works but could do more. */
  status: 'ok' | 'warning' | 'failed';
  detail: string;
  fix?: string;
}
