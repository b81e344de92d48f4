/** Notes and file names are text: their control characters must not drive the terminal. */
export function printable(text: string): string {
  return text.replaceAll('\r\n', '\n').replace(/(?![\n\t])\p{Cc}/gu, (control) => (control === '\r' ? '\n' : '\ufffd'));
}

export function oneLine(text: string): string {
  return printable(text).replace(/\s+/g, ' ').trim();
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  // JSON.stringify leaves the controls from 127 on as they are, and a terminal obeys some of them.
  const escaped = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  process.stdout.write(`${JSON.stringify(value).replace(/\p{Cc}/gu, escaped)}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`footnote: ${oneLine(message)}\n`);
}

export function printTable(rows: string[][]): void {
  const lines = rows.map((row) => row.map(oneLine));
  const widthOf = (column: number): number => Math.max(...lines.map((row) => row[column]?.length ?? 0));
  for (const row of lines)
    print(
      row
        .map((cell, i) => cell.padEnd(widthOf(i)))
        .join('  ')
        .trimEnd(),
    );
}
