import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

// Each with its download, and the memory of a machine that runs it beside everything else.
const SUGGESTIONS = [
  { name: 'qwen2.5:7b', gigabytes: 4.7, memoryGb: 12 },
  { name: 'qwen2.5:3b', gigabytes: 1.9, memoryGb: 7 },
];
const SMALLEST = { name: 'qwen2.5:1.5b', gigabytes: 1 };

export function modelToSuggest(memoryBytes = os.totalmem()): { name: string; gigabytes: number } {
  const { name, gigabytes } = SUGGESTIONS.find(({ memoryGb }) => memoryBytes >= memoryGb * 1e9) ?? SMALLEST;
  return { name, gigabytes };
}

/** Where Ollama's program would be. An app started from the desktop often has a short PATH. */
export function ollamaPlaces(env: NodeJS.ProcessEnv): string[] {
  const folders = (env['PATH'] ?? '').split(path.delimiter).filter(Boolean);
  if (process.platform === 'win32') {
    return [...folders, path.join(env['LOCALAPPDATA'] ?? '', 'Programs', 'Ollama')].map((folder) =>
      path.join(folder, 'ollama.exe'),
    );
  }
  const usual =
    process.platform === 'darwin'
      ? ['/Applications/Ollama.app', '/opt/homebrew/bin/ollama', '/usr/local/bin/ollama']
      : [];
  return [...folders.map((folder) => path.join(folder, 'ollama')), ...usual];
}

export const isInstalled = (places: string[]): boolean => places.some((place) => fs.existsSync(place));
