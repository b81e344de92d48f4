import { formatOf, type FormatName } from '../../shared/formats';

/** How a note's text is written. A `document` is the text of a Word file, a web page or the like: Markdown's blocks, with plain words. */
export type Syntax = 'markdown' | 'org' | 'document' | 'delimited' | 'plain';

const SYNTAXES: Record<FormatName, Syntax> = {
  markdown: 'markdown',
  canvas: 'markdown',
  export: 'markdown',
  notebook: 'markdown',
  org: 'org',
  html: 'document',
  office: 'document',
  spreadsheet: 'document',
  mail: 'document',
  evernote: 'document',
  delimited: 'delimited',
  text: 'plain',
  subtitles: 'plain',
  pdf: 'plain',
  picture: 'plain',
};

export const syntaxOf = (path: string): Syntax => SYNTAXES[formatOf(path) ?? 'text'];

export const isPdf = (path: string): boolean => formatOf(path) === 'pdf';
