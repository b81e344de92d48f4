import { entriesOf, type Occasion } from './language-file';
import { LANGUAGE_FILES } from './languages/all';
import { phraseOf } from './terms';

const PHRASES = Object.values(LANGUAGE_FILES).flatMap(({ dates }) =>
  Object.entries(dates?.occasions ?? {}).flatMap(([occasion, list]) =>
    entriesOf(list).map((entry) => ({ occasion: occasion as Occasion, phrase: ` ${phraseOf(entry)} ` })),
  ),
);

/** What kinds of date the text speaks of, in any language. */
export function occasionsIn(text: string): Occasion[] {
  const held = ` ${phraseOf(text)} `;
  return PHRASES.flatMap(({ occasion, phrase }) => (held.includes(phrase) ? occasion : []));
}
