import { searchable } from './plain';
import { fold, words } from './terms';

const PLURAL_ENDING = /(?<=\w{3})(?:(?<=[sxo]|[cs]h)e)?s$|(?<=\w{3})e$/;
const ONE_CHARACTER_WORD = /^[\p{sc=Han}\p{sc=Hangul}]$/u;

/** Words with spaces around each. Stems would be too loose: "universe" is no mention of a university. */
function spaced(text: string): string {
  const singular = words(text).map((word) => word.replace(PLURAL_ENDING, ''));
  return ` ${singular.join(' ')} `;
}

/** Whether the text holds these words in a row, in the singular or the plural. */
export function mentions(text: string, wanted: string): boolean {
  if (ONE_CHARACTER_WORD.test(wanted)) return fold(text).includes(wanted);
  return spaced(searchable(text)).includes(spaced(wanted));
}
