// What follows the last point in "Dr. Okafor" or "2024.03.05" is part of the name.
const EXTENSION = /(?<=[^/])\.(?=\d*[a-z])([a-z\d]{1,10})$/i;

/** In lower case and without its point. It is empty for a file that has none. */
export function extensionOf(path: string): string {
  return EXTENSION.exec(path)?.[1]?.toLowerCase() ?? '';
}

export const withoutExtension = (path: string): string => path.replace(EXTENSION, '');

/** A note's name as its owner sees it. Logseq writes "a/b?" as the file "a___b%3F". */
export function noteName(path: string): string {
  return percentDecoded(
    withoutExtension(path)
      .replace(/^.*\//s, '')
      .replace(/(?<=[^_])___(?=[^_])/g, '/'),
  );
}

/** Leaves what only looks like an escape, as in "100%fat". */
export function percentDecoded(text: string): string {
  return text.replace(/(?:%[\dA-F]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });
}

/** The last step of a folder's path, on any system. */
export const folderName = (folder: string): string => folder.split(/[\\/]/).findLast(Boolean) ?? folder;
