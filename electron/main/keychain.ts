import fs from 'node:fs';
import path from 'node:path';
import { app, safeStorage } from 'electron';
import { z } from 'zod';
import type { KeyFacts } from '../../shared/shell';

/** The keys of chat servers, by the address that each was given for. */
export interface Keychain {
  /** Those that can be read. */
  all(): [address: string, key: string][];
  /** An empty key takes the stored one away. */
  set(address: string, key: string): void;
  describe(address: string): KeyFacts;
}

const file = (): string => path.join(app.getPath('userData'), 'keys.json');

/** Without a keyring, Linux "encrypts" with a password that everyone knows. */
function isSafe(): boolean {
  const isPretence = process.platform === 'linux' && safeStorage.getSelectedStorageBackend?.() === 'basic_text';
  return !isPretence && safeStorage.isEncryptionAvailable();
}

function readStored(): Record<string, string> {
  try {
    return z.record(z.string(), z.string()).parse(JSON.parse(fs.readFileSync(file(), 'utf8')));
  } catch {
    return {};
  }
}

/** Nothing, if the keychain is locked or is another one by now. The user is then asked for the key again. */
function decrypted(stored: string): string[] {
  try {
    return [safeStorage.decryptString(Buffer.from(stored, 'base64'))];
  } catch {
    return [];
  }
}

/** Keys are encrypted with a secret that the system's keychain holds. Where there is none, they are kept in memory only. */
export function openKeychain(): Keychain {
  const stored = readStored();
  // The keychain is not touched until there is a key, since that can make the system ask for a password.
  const keys = new Map(
    Object.entries(stored).flatMap(([address, it]) => decrypted(it).map((key) => [address, key] as const)),
  );
  return {
    all: () => [...keys],
    set(address, key) {
      keys.delete(address);
      delete stored[address];
      if (key !== '') keys.set(address, key);
      if (key !== '' && isSafe()) stored[address] = safeStorage.encryptString(key).toString('base64');
      fs.writeFileSync(file(), JSON.stringify(stored), { mode: 0o600 });
    },
    describe: (address) => ({ hasKey: keys.has(address), isKept: isSafe() }),
  };
}
