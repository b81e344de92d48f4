import type { Settings } from './settings';

export interface Problem {
  path: string;
  reason: string;
}

export type Activity =
  | { kind: 'idle' }
  | { kind: 'scanning' }
  /** Another Footnote is writing this index. */
  | { kind: 'waiting' }
  | { kind: 'reading' | 'embedding'; done: number; total: number }
  | { kind: 'offline' | 'failed'; reason: string };

export interface FolderState {
  /** The folder's real path, which names it in every call. */
  folder: string;
  name: string;
  activity: Activity;
  notes: number;
  problems: number;
  /** What limits searches just now, such as a model that could not be had. */
  notices: string[];
  /** Grows whenever the text of any note changes. */
  revision: number;
}

export type ModelStatus =
  | { kind: 'preparing' | 'ready' }
  | { kind: 'downloading'; done: number; total: number }
  | { kind: 'missing'; reason: string };

export interface ModelState {
  name: string;
  role: 'embedder' | 'reranker' | 'checker';
  status: ModelStatus;
}

export interface EngineState {
  /** The one used last comes first. */
  folders: FolderState[];
  models: ModelState[];
  settings: Settings;
}

export interface ChatServerState {
  host: string;
  /** Local models that can chat. */
  models: string[];
  chosen?: string;
  /** Why none is chosen, and what to do about it. */
  advice?: string;
}
