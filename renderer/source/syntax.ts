/** How a note's text is written. A `document` is the text of a Word file or web page: Markdown's blocks, with plain words. */
export type Syntax = 'markdown' | 'org' | 'document' | 'delimited' | 'plain';

const FILE_NAMES: [Syntax, RegExp][] = [
  ['markdown', /\.(?:md|markdown|mdown|mkd|mdx|canvas)$/i],
  ['org', /\.org$/i],
  ['document', /\.(?:docx|x?html|htm)$/i],
  ['delimited', /\.[ct]sv$/i],
];

export function syntaxOf(path: string): Syntax {
  return FILE_NAMES.find(([, name]) => name.test(path))?.[0] ?? 'plain';
}

export const isPdf = (path: string): boolean => /\.pdf$/i.test(path);
