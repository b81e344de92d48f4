import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

export const root = path.join(import.meta.dirname, '../..');
export const out = path.join(root, 'out');
export const sampleNotes = path.join(root, 'assets/sample-notes');

export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
}

/** A folder with these files, removed after the test. */
export function tempFolder(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'footnote-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  write(folder, files);
  return folder;
}

export function copyOfSample() {
  const folder = tempFolder();
  fs.cpSync(sampleNotes, folder, { recursive: true });
  return folder;
}

/** Windows allows a link to a file only in Developer Mode. A link to a folder can be a junction, which anyone may make. */
export function canLinkFiles() {
  const link = path.join(os.tmpdir(), `footnote-link-${process.pid}`);
  try {
    fs.symlinkSync(import.meta.filename, link, 'file');
    fs.unlinkSync(link);
    return true;
  } catch {
    return false;
  }
}
