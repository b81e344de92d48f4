import { createHash } from 'node:crypto';

/** 128 bits of SHA-256: short enough to store for every passage, and safe in a file name. */
export function digest(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}

/** FNV-1a: a 32-bit hash for where there are millions to take, and a rare collision does no harm. */
export function quickHash(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
