/** A note's name as its owner sees it. Logseq writes "a/b?" as the file "a___b%3F". */
export function noteName(path: string): string {
  return percentDecoded(
    path
      .replace(/^.*\//s, '')
      .replace(/(?<=.)\.[^.]+$/s, '')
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
