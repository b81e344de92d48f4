// The words that ask for a figure, in one language.
import { needsNumbers, operations, type Operation } from '../../../../shared/computation';
import { entriesOf, type Cue } from '../../text/language-file';
import { featuresOf } from '../intent/features';
import { askingWordsIn, type Lexicon } from '../lexicon';
import { boundAmong } from '../list/note-values';
import { wordsIn, type Token } from '../tokens';

/** A word, or the words of one phrase such as "on average". */
export interface Phrase<T extends Token = Token> {
  tokens: [T, ...T[]];
  cues: Cue[];
}

interface FigureLexicon {
  cues: Map<string, Cue[]>;
  /** Those that the examples use outside their subjects. */
  askingWords: Set<string>;
  /** Those of them that ask how often or when. "Change" and "give" ask for amounts, but are events too. */
  eventAskingWords: Set<string>;
}

const MAX_PHRASE_WORDS = 3;
const compiled = new WeakMap<Lexicon, FigureLexicon>();

function compile({ file: { figures } }: Lexicon): FigureLexicon {
  const cues = new Map<string, Cue[]>();
  for (const [cue, list] of Object.entries(figures?.words ?? {})) {
    for (const phrase of entriesOf(list).map((entry) => wordsIn(entry).join(' ')))
      cues.set(phrase, [...(cues.get(phrase) ?? []), cue as Cue]);
  }
  // The "date" of "what date" is no way of asking by itself.
  const longer = [...cues.keys()].filter((phrase) => phrase.includes(' '));
  const wordsOf = (example: string): string[] =>
    longer
      .reduce((text, phrase) => text.replaceAll(` ${phrase} `, ' '), ` ${askingWordsIn(example).join(' ')} `)
      .split(' ');
  const wordsFor = (ops: Operation[]): Set<string> =>
    new Set(ops.flatMap((op) => figures?.examples[op] ?? []).flatMap(wordsOf));
  return {
    cues,
    askingWords: wordsFor([...operations]),
    eventAskingWords: wordsFor(operations.filter((op) => !needsNumbers(op))),
  };
}

export function figureLexicon(lexicon: Lexicon): FigureLexicon {
  const ready = compiled.get(lexicon) ?? compile(lexicon);
  compiled.set(lexicon, ready);
  return ready;
}

/** The tokens in order, with the longest phrase that has a cue taken as one. */
export function phrasesOf<T extends Token>(tokens: T[], lexicon: Lexicon): Phrase<T>[] {
  const { cues } = figureLexicon(lexicon);
  const cuesOf = (stretch: T[]): Cue[] | undefined => cues.get(stretch.map(({ word }) => word).join(' '));
  const phrases: Phrase<T>[] = [];
  for (let at = 0; at < tokens.length;) {
    let stretch = tokens.slice(at, at + MAX_PHRASE_WORDS);
    while (stretch.length > 1 && !cuesOf(stretch)) stretch = stretch.slice(0, -1);
    phrases.push({ tokens: stretch as Phrase<T>['tokens'], cues: (!stretch[0]?.isQuoted && cuesOf(stretch)) || [] });
    at += stretch.length;
  }
  return phrases;
}

export const isCued = (phrases: Phrase[], ...cues: Cue[]): boolean =>
  phrases.some((phrase) => phrase.cues.some((cue) => cues.includes(cue)));

/** What the classifier of operations sees. The cues are the same in all languages, so each learns from the others' examples. */
export function operationFeatures(tokens: Token[], lexicon: Lexicon): string[] {
  const known = figureLexicon(lexicon).askingWords;
  const cues = phrasesOf(tokens, lexicon).flatMap((phrase) => phrase.cues);
  const isBounded = tokens.some(({ word }, i) => /^\d/.test(word) && boundAmong(tokens.slice(Math.max(0, i - 2), i)));
  const isSuperlative = tokens.some(({ word }) => /^\p{L}{3,}est$/u.test(word));
  return [
    ...new Set([
      ...featuresOf(tokens, { known: { has: (word) => known.has(word) || lexicon.known.has(word) } }),
      ...cues.map((cue) => `cue ${cue}`),
      ...cues.slice(1).map((cue, i) => `cues ${cues[i]} ${cue}`),
      ...(isBounded ? ['bound'] : []),
      ...(isSuperlative ? ['superlative'] : []),
    ]),
  ];
}
