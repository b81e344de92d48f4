import { parseDocument } from 'yaml';
import { FRONT_MATTER } from '../../../../shared/front-matter';

export interface FrontMatter {
  /** Where the closing line ends. */
  end: number;
  /** Lower-case keys, each with its values as text. Empty where the YAML is broken. */
  fields: Map<string, string[]>;
}

// Past this it is a note between two rules, and YAML's parser would be slow on it.
const MAX_CHARS = 50_000;

export function readFrontMatter(source: string): FrontMatter | undefined {
  const match = FRONT_MATTER.exec(source.slice(0, MAX_CHARS));
  if (!match) return undefined;
  const fields = new Map<string, string[]>();
  for (const [key, value] of Object.entries(parseYaml(match[1] ?? ''))) {
    const values = [value].flat(3).filter((item): item is string => typeof item === 'string' && item !== '');
    fields.set(key.toLowerCase(), values);
  }
  return { end: match[0].length, fields };
}

function parseYaml(source: string): object {
  // The failsafe schema keeps every value as written: 1.10 is not 1.1, and "no" is not false.
  const document = parseDocument(source, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  try {
    const value: unknown = document.errors.length === 0 && document.toJS();
    return typeof value === 'object' && value !== null ? value : {};
  } catch {
    return {}; // A bad alias. The lines are still indexed as text.
  }
}

/** Logseq's form: `key:: value` lines at the very top. */
export function readPageProperties(source: string): Map<string, string[]> {
  const [block = ''] = /^(?:[- ]*[\w-]+::.*(?:\n|$))+/.exec(source.slice(0, MAX_CHARS)) ?? [];
  return new Map(
    Array.from(block.matchAll(/([\w-]+)::(.*)/g), ([, key = '', value = '']) => [key.toLowerCase(), [value.trim()]]),
  );
}
