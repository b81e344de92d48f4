import * as chrono from 'chrono-node';
import type { Language } from './language';

/** chrono's parser for a language, or the English one where it has none. */
export function dayParserOf(language: Language): chrono.Chrono {
  const locales: Partial<Record<string, unknown>> = chrono;
  return ((locales[language] ?? chrono.en) as typeof chrono.en).casual;
}
