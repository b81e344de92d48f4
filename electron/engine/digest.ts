import { createHash } from 'node:crypto';

/** 128 bits of SHA-256: short enough to store for every passage, and safe in a file name. */
export function digest(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}
