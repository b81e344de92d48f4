// Every sentence is judged by its words. The slower a model is, the fewer it reads.
import type { Features } from '../../../base/choice';
import type { Searcher } from '../../../search/searcher';
import {
  chanceOf,
  entailmentFeatures,
  heldFeatures,
  likenessFeatures,
  wordingFeatures,
  type Event,
  type Held,
} from './happened';
import type { Told } from './lines';

const MOST_READ = { embedder: 120, entailment: 30 };
// A sentence that is less like the event than this is not worth the entailment model's time.
const LEAST_LIKENESS = 0.25;

/** Sentences that differ only in their numbers are read once. */
const keyOf = ({ before, text, after }: Told): string => `${before}\n${text}\n${after}`.replace(/\d+/g, '0');

/** The features of each sentence. One that lacks some of the words has none unless it is among the likest. */
export async function judge(
  all: [Told, Held][],
  event: Event,
  { embedder, checker }: Pick<Searcher, 'embedder' | 'checker'>,
): Promise<{ features: (Features | undefined)[]; isCutShort: boolean }> {
  const hasAllWords = ([, { nearby }]: [Told, Held]): boolean => nearby.every(Boolean);
  const idOf = (it: [Told, Held]): string => `${hasAllWords(it)} ${keyOf(it[0])}`;
  const distinct = [...new Map(all.map((it) => [idOf(it), it])).values()];
  const byWords = ([told, held]: [Told, Held]): Features => ({
    ...heldFeatures(held),
    ...wordingFeatures(told, event),
  });
  const known = new Map(distinct.filter(hasAllWords).map((it) => [idOf(it), byWords(it)]));

  const wordsHeld = ([, { nearby }]: [Told, Held]): number => nearby.filter(Boolean).length;
  const lacking = distinct.filter((it) => !hasAllWords(it)).sort((a, b) => wordsHeld(b) - wordsHeld(a));
  const model = embedder();
  const compared = lacking.slice(0, MOST_READ.embedder);
  const likenesses = model && compared.length > 0 ? await likenessFeatures(compared, event, model) : [];
  const alike = compared
    .map((it, i) => ({ it, features: { ...byWords(it), ...likenesses[i] } }))
    .filter(({ features }) => (features['likeness'] ?? 0) >= LEAST_LIKENESS)
    .sort((a, b) => chanceOf(b.features) - chanceOf(a.features));

  const toRead = alike.slice(0, MOST_READ.entailment);
  // The entailment model knows only English.
  const entailment = toRead.length > 0 && event.language === 'en' ? await checker() : undefined;
  const read = entailment
    ? await entailmentFeatures(
        toRead.map(({ it: [told] }) => told),
        event,
        entailment,
      )
    : [];
  for (const [i, { it, features }] of toRead.entries()) known.set(idOf(it), { ...features, ...read[i] });

  const last = alike[MOST_READ.entailment - 1];
  const isCutShort = last !== undefined && chanceOf(known.get(idOf(last.it)) ?? {}) >= 0.5;
  return { features: all.map((it) => known.get(idOf(it))), isCutShort };
}
