/** The same length as the text, with every line ending in \n, so offsets carry over. */
export function withPlainLineEnds(text: string): string {
  return text.replaceAll('\r\n', ' \n').replaceAll('\r', '\n');
}
