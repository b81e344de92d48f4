import fs from 'node:fs';
import os from 'node:os';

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

export const isInstalled = (places: string[]): boolean => places.some((place) => fs.existsSync(place));
