import { termOf, words } from './terms';

const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be because been before being both but by can could d did didn do
  does doesn doing don each else for from had has have having he her here hers him his how i if in into is isn it its
  just ll m many me more most much must my no nor not of on or other our out over own please re s same she should so
  some such t tell than that the their them then there these they this those to too up us ve very was wasn we were what
  when where which while who whom whose why will with would you your`.split(/\s+/),
);

export function isStopWord(word: string): boolean {
  return STOP_WORDS.has(word);
}

/** The distinct terms of a text that carry its meaning. */
export function contentTerms(text: string): string[] {
  return [
    ...new Set(
      words(text)
        .filter((word) => !isStopWord(word))
        .map(termOf),
    ),
  ];
}
