import path from 'node:path';

const EXTENSIONS = {
  markdown: ['md', 'markdown', 'mdown', 'mkd', 'mdx'],
  text: ['txt', 'text', 'rst', 'adoc', 'asciidoc'],
  org: ['org'],
  html: ['html', 'htm', 'xhtml'],
  delimited: ['csv', 'tsv'],
  canvas: ['canvas'],
  docx: ['docx'],
  pdf: ['pdf'],
  // People keep notes in these, so they are listed as skipped rather than passed over in silence.
  unsupported: ['doc', 'odt', 'rtf', 'pages', 'one', 'enex', 'epub', 'xls', 'xlsx', 'ods', 'pptx'],
};
export type FormatName = keyof typeof EXTENSIONS;

const FORMATS = new Map(
  Object.entries(EXTENSIONS).flatMap(([name, extensions]) => extensions.map((it) => [`.${it}`, name as FormatName])),
);

/** Undefined for files that are not notes, such as images. */
export function formatOf(file: string): FormatName | undefined {
  return FORMATS.get(path.extname(file).toLowerCase());
}
