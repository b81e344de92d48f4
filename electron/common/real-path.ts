// Only the system's own realpath gives a name its true letter case. On Windows it fails with EISDIR on a virtual drive
// that bypasses the Mount Manager, where Node's own works.
import fs from 'node:fs';
import { promisify } from 'node:util';
import { codeOf } from '../../shared/errors';

const isVirtualDrive = (error: unknown): boolean => codeOf(error) === 'EISDIR';

export function realPathSync(file: string | Buffer): string {
  try {
    return fs.realpathSync.native(file);
  } catch (error) {
    if (!isVirtualDrive(error)) throw error;
    return fs.realpathSync(file);
  }
}

export async function realPath(file: string | Buffer): Promise<string> {
  try {
    return await fs.promises.realpath(file);
  } catch (error) {
    if (!isVirtualDrive(error)) throw error;
    return promisify(fs.realpath)(file);
  }
}
