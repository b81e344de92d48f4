// What the model of confidence sees when it judges whether a later entry has outdated an earlier one.
import type { Asked } from './asked';
import { dayOf } from './entries';
import type { Features, Observed } from './features';
import type { Measured } from './measure';

// An update is judged by only these of an entry's own features, since there are few examples to learn from.
const OWN = [
  'relevance',
  'similarity',
  'readingForAnswer',
  'alikeWords',
  'leastAlikeWord',
  'wordsInEntry',
  'noWords',
  'nameNotInPassage',
  'figure',
  'newName',
  'givesKind',
  'change',
  'plan',
  'planForWhatHappened',
  'row',
  'foreign',
  'foundLater',
];
// Texts on one subject have at least this similarity.
export const ALIKE = 0.3;

export function holdingFeatures(entry: Measured, { plan }: Asked, own: Features = {}): Features {
  return {
    bias: 1,
    dated: Number(dayOf(entry) !== ''),
    askedForNow: Number(plan.newest === 'asked'),
    relevance: own['relevance'] ?? 0,
    alikeWords: own['alikeWords'] ?? 0,
    // What is no figure and no name seldom has a new value.
    hasValue: Math.max(own['figure'] ?? 0, own['newName'] ?? 0),
    change: own['change'] ?? 0,
  };
}

/** `old` and `later` are positions among the entries, and `features` is what each entry has by itself. */
export function updateFeatures(
  { kinships, asked }: Observed,
  features: Features[],
  old: number,
  later: number,
): Features {
  const [before = {}, after = {}] = [features[old], features[later]];
  const kinship = kinships[old]?.[later];
  return {
    ...Object.fromEntries(OWN.map((name) => [name, after[name] ?? 0])),
    ...kinship,
    // A word or a unit in common may be chance, unless the two entries are alike in meaning too.
    wordOfSameThing: (kinship?.rareWord ?? 0) * (kinship?.meaning ?? 0) * 2,
    unitOfSameThing: (kinship?.unit ?? 0) * (kinship?.meaning ?? 0) * 2,
    unlike: Math.max(0, 1 - Math.max(kinship?.meaning ?? 0, after['similarity'] ?? 0) / ALIKE),
    changeOfSameThing: (after['change'] ?? 0) * Math.max(kinship?.rareWord ?? 0, kinship?.meaning ?? 0),
    // An entry that the reader did not get to counts like one in which it found nothing.
    reading: after['unread'] ? -1 : Math.max(-1, after['reading'] ?? 0),
    // For "when did I last", any later entry that matches as well takes over.
    matchesWhenAsked: asked.plan.newest === 'asked' ? (after['wordsInEntry'] ?? 0) : 0,
    bothDated: before['dated'] ?? 0,
    bothFigures: (before['figure'] ?? 0) * (after['figure'] ?? 0),
    bothNames: (before['newName'] ?? 0) * (after['newName'] ?? 0),
    dropsFigure: (before['figure'] ?? 0) * (1 - (after['figure'] ?? 0)),
  };
}
