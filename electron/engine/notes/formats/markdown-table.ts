export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The first row is the header. */
export function markdownTable([header = [], ...body]: string[][]): string {
  const line = (cells: string[]): string =>
    `| ${cells.map((cell) => oneLine(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  return [header, header.map(() => '---'), ...body].map(line).join('\n');
}
