/** What one line of a list of exclusions does. */
export interface LineEffect {
  line: string;
  /** `comment` is also an empty line, and `outside` is a path that is not below the folder. */
  kind: 'comment' | 'leaves-out' | 'brings-back' | 'outside';
  notes: number;
  /** The one note or folder that it names, if it is a path and no wider pattern. */
  path?: string;
}

export interface ExclusionPreview {
  lines: LineEffect[];
  /** The notes that this list or any other rule leaves out. */
  leftOut: string[];
  /** The other rules that leave notes out, such as a `.footnoteignore`. */
  others: { source: string; notes: number }[];
}

export const linesOf = (text: string): string[] => text.split(/\r\n|[\r\n]/);

/** The gitignore pattern that means just this path. A line cannot hold a line break, so a wildcard stands for one. */
export function patternFor(path: string): string {
  return `/${path.replace(/[\\*?[\]]| $/g, '\\$&').replace(/[\r\n]/g, '?')}`;
}
