import path from 'node:path';

export type FormatName = 'markdown' | 'text' | 'unsupported';

const EXTENSIONS: Record<FormatName, string[]> = {
  markdown: ['md', 'markdown', 'mdown', 'mkd', 'mdx'],
  text: ['txt', 'text'],
  // People keep notes in these, so they are listed as skipped rather than passed over in silence.
  unsupported: ['pdf', 'docx', 'doc', 'odt', 'rtf', 'html', 'htm', 'org', 'csv', 'tsv', 'canvas', 'rst', 'adoc'],
};
const FORMATS = new Map(
  Object.entries(EXTENSIONS).flatMap(([name, extensions]) => extensions.map((it) => [`.${it}`, name as FormatName])),
);

/** Undefined for files that are not notes, such as images. */
export function formatOf(file: string): FormatName | undefined {
  return FORMATS.get(path.extname(file).toLowerCase());
}
