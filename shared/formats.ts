import { extensionOf } from './note-name';

const EXTENSIONS = {
  markdown: ['md', 'markdown', 'mdown', 'mkd', 'mdx', 'qmd', 'rmd'],
  text: ['', 'txt', 'text', 'rst', 'adoc', 'asciidoc'],
  org: ['org'],
  delimited: ['csv', 'tsv'],
  canvas: ['canvas'],
  subtitles: ['srt', 'vtt'],
  html: ['html', 'htm', 'xhtml'],
  office: ['docx', 'odt', 'rtf', 'pptx', 'odp', 'epub', 'tex'],
  spreadsheet: ['xlsx', 'xlsm', 'ods'],
  mail: ['eml', 'mbox'],
  evernote: ['enex'],
  export: ['json', 'excalidraw'],
  notebook: ['ipynb'],
  pdf: ['pdf'],
  picture: ['png', 'jpg', 'jpeg'],
};
export type FormatName = keyof typeof EXTENSIONS;

const FORMATS = new Map(
  Object.entries(EXTENSIONS).flatMap(([name, extensions]) => extensions.map((it) => [it, name as FormatName])),
);

/** Undefined for the kinds of file that Footnote does not read. */
export function formatOf(file: string): FormatName | undefined {
  return FORMATS.get(extensionOf(file));
}

export const isTableFile = (file: string): boolean => ['delimited', 'spreadsheet'].includes(formatOf(file) ?? '');

export const mayBeScanned = (file: string): boolean => ['pdf', 'picture'].includes(formatOf(file) ?? '');
