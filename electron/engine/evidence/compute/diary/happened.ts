// Whether a sentence tells that something happened. A fitted model weighs its words, what stands around them, and its meaning.
import { chancesAmong, type Features } from '../../../base/choice';
import { softmax } from '../../../base/softmax';
import type { Embedder, PairJudge } from '../../../models/models';
import { isCued, phrasesOf, type Phrase } from '../../../plan/compute/cues';
import { lexiconOf, withRoles } from '../../../plan/lexicon';
import { anyHas, tokenize, type Token } from '../../../plan/tokens';
import { formsOf } from '../../../text/figure-words';
import { isSmallWord } from '../../../text/language';
import { plain } from '../../../text/plain';
import { terms } from '../../../text/terms';
import type { Told } from './lines';
import weights from './weights.json';

/** What is being counted. */
export interface Event {
  words: string[];
  /** As its writer might put it. */
  statement: string;
  language: string;
  /** Whether the notes write a word as a name. */
  isName: (token: Token) => boolean;
}

/** Which of the event's words a sentence has. */
export interface Held {
  inSentence: boolean[];
  /** In it, beside it or above it. */
  nearby: boolean[];
  /** It has none of them, and a sentence beside it has. That one speaks for both. */
  isOnlyBeside: boolean;
}

const OPEN_TASK = /^(?:[-*+] )?(?:\[[ />-]\]|(?:TODO|LATER|NOW|DOING|WAITING|CANCELL?ED)\b)/;
// A "no" or a "need to" that stands further from the event's word than this is about something else.
const REACH = 4;

// Each neighbouring word has few examples, so it is a weaker feature than the others.
const NEIGHBOUR = 0.35;

const shareOf = (all: boolean[]): number => all.filter(Boolean).length / all.length;

export function holdingTest({ words }: Event): (told: Told) => Held {
  const forms = words.map((word) => terms(word.replace(/['’]s$/, '')).map(formsOf));
  const inText = (text: string): boolean[] => {
    const held = new Set(terms(text));
    return forms.map((parts) => parts.every((part) => part.some((form) => held.has(form))));
  };
  return ({ text, before, after, above }) => {
    const inSentence = inText(text);
    if (inSentence.every(Boolean)) return { inSentence, nearby: inSentence, isOnlyBeside: false };
    const isOnlyBeside = !inSentence.includes(true) && inText(`${before} ${after}`).includes(true);
    return { inSentence, nearby: inText(`${above} ${before} ${text} ${after}`), isOnlyBeside };
  };
}

/** What stands before and after the event's words in their clause. Those words themselves are not looked at. */
export function wordingFeatures({ text, before }: Told, event: Event): Features {
  const lexicon = lexiconOf(event.language);
  const tokens = withRoles(tokenize(plain(text)), lexicon);
  const forms = new Set(event.words.flatMap(terms).flatMap(formsOf));
  const isOwn = (token: Token): boolean => terms(token.text).some((term) => forms.has(term));
  const verbForms = event.words.length > 1 ? terms(event.words[0] ?? '').flatMap(formsOf) : [...forms];
  const isVerb = (token: Token): boolean => terms(token.text).some((term) => verbForms.includes(term));
  const own = tokens.filter(isOwn);
  const [first = tokens.at(-1), last = first] = [own[0], own.at(-1)];
  const phrases = phrasesOf(tokens, lexicon).filter((phrase) => !phrase.tokens.some(isOwn));
  const leading = phrases.filter(({ tokens: [it] }) => it.clause === first?.clause && it.start < (last?.start ?? 0));
  const trailing = phrases.filter(({ tokens: [it] }) => it.clause === last?.clause && it.start > last.start);

  const signsIn = (some: Phrase[]): string[] =>
    some.flatMap(({ tokens: words, cues }) => [
      ...cues.filter((cue) => cue === 'planned' || cue === 'missed' || cue === 'no'),
      ...(anyHas(words, 'negation') ? ['negation'] : []),
    ]);
  const shapeOf = (token?: Token): string => {
    if (!token) return 'nothing';
    if (isSmallWord(token.word, event.language)) return token.word;
    return /^\d/.test(token.word) ? 'a number' : 'a word';
  };
  const said = leading.flatMap((phrase) => phrase.tokens).filter(({ start }) => start < (first?.start ?? 0));
  const [opening] = said;
  const isOthers =
    opening && !anyHas(said, 'speaker', 'and') && (isCued(leading.slice(0, 1), 'someoneElse') || event.isName(opening));
  const names = [
    ...signsIn(leading.slice(-REACH)).map((sign) => `${sign} before`),
    ...signsIn(leading.slice(0, -REACH)).map((sign) => `${sign} far before`),
    ...signsIn(trailing).map((sign) => `${sign} after`),
    ...(own.at(-1)?.word.endsWith('ing') && shapeOf(trailing[0]?.tokens[0]) === 'a word' ? ['describes a thing'] : []),
    // A terse entry leaves its verb out, as in "Piano, 20 minutes".
    ...(own.length > 0 && !opening && !own.some(isVerb) ? ['opens without the verb'] : []),
    ...(isOthers ? ['told of someone else'] : []),
    ...(text.trimEnd().endsWith('?') ? ['question'] : []),
    ...(OPEN_TASK.test(text) || OPEN_TASK.test(before) ? ['open task'] : []),
  ];
  const neighbours =
    own.length > 0
      ? [`after ${shapeOf(leading.at(-1)?.tokens.at(-1))}`, `before ${shapeOf(trailing[0]?.tokens[0])}`]
      : [];
  return Object.fromEntries([
    ...names.map((name) => [name, 1] as const),
    ...neighbours.map((name) => [name, NEIGHBOUR] as const),
  ]);
}

export const heldFeatures = ({ inSentence, nearby }: Held): Features =>
  nearby.every(Boolean)
    ? { allWords: 1, allInSentence: Number(inSentence.every(Boolean)) }
    : { lacksWord: 1, shareHeld: shareOf(nearby) };

const inContext = ({ before, text, after }: Told): string =>
  plain(`${before} ${text} ${after}`).replace(/^[-*+\s]+/, '');

/** For sentences that lack some of the words: how like those their own words are. */
export async function likenessFeatures(all: [Told, Held][], { words }: Event, embedder: Embedder): Promise<Features[]> {
  const likenesses = await embedder.compare(
    words,
    all.map(([told]) => plain(told.text).split(/\s+/)),
  );
  const floor = embedder.spec.unrelatedCosine;
  const scaled = (cosine = floor): number => (cosine - floor) / (1 - floor);
  return all.map(([, { nearby }], i) => ({
    likeness: scaled(likenesses[i]?.whole),
    leastAlikeWord: Math.min(...words.map((_, w) => (nearby[w] ? 1 : scaled(likenesses[i]?.words[w])))),
  }));
}

/** Whether the event follows from each sentence, as an entailment model reads it. */
export async function entailmentFeatures(all: Told[], { statement }: Event, judge: PairJudge): Promise<Features[]> {
  const logits = await judge(all.map((told) => [inContext(told), statement]));
  return logits.map(softmax).map(([contradiction = 0, entailment = 0]) => ({
    follows: entailment,
    followsSurely: entailment ** 8,
    goesAgainst: contradiction,
  }));
}

/** Likeness alone cannot tell a jog from a hike, so other words count only where the entailment model has read them. */
export const isCounted = (features: Features, fitted: Features = weights): boolean =>
  chanceOf(features, fitted) >= 0.5 && ('allWords' in features || 'follows' in features);

export const chanceOf = (features: Features, fitted: Features = weights): number =>
  chancesAmong([features, {}], fitted)[0] ?? 0;
