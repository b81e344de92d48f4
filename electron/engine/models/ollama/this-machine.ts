import fs from 'node:fs';
import os from 'node:os';

// Each with its download, and the memory of a machine that runs it beside everything else.
// All are under Apache 2.0, so they may be used at work. Plain qwen3:4b always reasons aloud, hence the long tag.
const SUGGESTIONS = [
  { name: 'qwen3:8b', gigabytes: 5.2, memoryGb: 15 },
  { name: 'qwen3:4b-instruct-2507-q4_K_M', gigabytes: 2.5, memoryGb: 7 },
];
const SMALLEST = { name: 'qwen2.5:1.5b', gigabytes: 1 };

export function modelToSuggest(memoryBytes = os.totalmem()): { name: string; gigabytes: number } {
  const { name, gigabytes } = SUGGESTIONS.find(({ memoryGb }) => memoryBytes >= memoryGb * 1e9) ?? SMALLEST;
  return { name, gigabytes };
}

export const isInstalled = (places: string[]): boolean => places.some((place) => fs.existsSync(place));
