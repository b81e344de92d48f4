import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const QUOTED = /^["'`“‘](.+)["'`”’]$/s;

/** Whether the inner path is the outer one, or lies below it. */
export function isWithin(outer: string, inner: string): boolean {
  return inner === outer || inner.startsWith(path.join(outer, path.sep));
}

/** The path of a file below a folder, with `/`, as the index names it. */
export function relativeTo(folder: string, file: string): string {
  return path.relative(folder, file).replaceAll(path.sep, '/');
}

/** Where a path is once the folder `from` has moved. */
export function movedPath(file: string, from: string, to: string): string {
  return isWithin(from, file) ? path.join(to, path.relative(from, file)) : file;
}

/** The folders that hold this one, from the root down. */
export function foldersAbove(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [] : [...foldersAbove(parent), parent];
}

function expand(typed: string): string {
  if (/^~(?:$|[\\/])/.test(typed)) return os.homedir() + typed.slice(1);
  try {
    return typed.startsWith('file://') ? fileURLToPath(typed) : typed;
  } catch {
    return typed;
  }
}

/** A path as it was typed or pasted, without the quotes around it and with the home folder written out. */
export function plainPath(typed: string): string {
  return expand(typed.trim().replace(QUOTED, '$1'));
}

/** What a typed path may mean, the most literal first. A backslash may part folders, or be a terminal's escape. */
export function readingsOf(typed: string): string[] {
  const plain = plainPath(typed);
  return [...new Set([typed, plain, plain.replaceAll('\\', '/'), plain.replace(/\\(.)/g, '$1')])];
}

/** For comparing paths whatever their letter case or Unicode form. */
export function foldedPath(name: string): string {
  return name.normalize().toLowerCase();
}
