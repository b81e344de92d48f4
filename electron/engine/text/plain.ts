import { stripVTControlCharacters } from 'node:util';
import { BLOCK_REFERENCE, withoutBookkeeping } from '../../../shared/bookkeeping';

// Every pattern is bounded or anchored, so none can take quadratic time on an odd note.
const CLEANINGS: [RegExp, string][] = [
  [BLOCK_REFERENCE, ''],
  [/!?\[([^[\]]{0,300})\]\([^()\s]{0,2000}(?:\)|$)/g, '$1'],
  [/!?\[\[([^[\]|]{1,200})(?:\|([^[\]]{1,200}))?\]\]/g, '$1 $2'],
  [/https?:\/\/(?:www\.)?([^\s/)]{1,100})\S*/g, '$1'],
  [/^[ \t>]*(?:#{1,6} |[-*+] |```\w*|[-=|: ]{3,}\r?$)/gm, ''],
  [/\*\*|`|\0/g, ''],
  [/\s+/g, ' '],
];

/** The words of a text without its markup and long addresses, as the models should read it. */
export function plain(text: string): string {
  return CLEANINGS.reduce(
    (result, [pattern, kept]) => result.replace(pattern, kept),
    withoutBookkeeping(stripVTControlCharacters(text)),
  ).trim();
}

/** The text without what nobody would search for. Unlike `plain`, it keeps addresses whole. */
export function searchable(text: string): string {
  return withoutBookkeeping(text).replace(BLOCK_REFERENCE, '');
}
