// What the model of confidence sees. No feature may name a word, a file or a set.
import { noteName } from '../../../../../shared/note-name';
import { embeddedText } from '../../../notes/passages/passage';
import { changeChance } from '../../../plan/intent/classify';
import { claimKeys, keysIn, shareHeld } from '../../../text/claim-keys';
import { asksOfDay, holdsTest, shareOf, type Asked, type Keyword } from './asked';
import { dayOf, inContext } from './entries';
import type { Kinship } from './history';
import type { Measured } from './measure';
import { valuesIn } from './values';

export type Features = Record<string, number>;

/** All that is known of a question and its entries. */
export interface Observed {
  asked: Asked;
  entries: Measured[];
  kinships: Kinship[][];
}

// Logits are divided by this, so that every feature is of about the same size.
const LOGITS = 10;
const UNRELATED_LOGIT = -11.5;
// A margin past this tells no more.
const CLEAR_MARGIN = { logits: 4, cosine: 0.25 };
// "Birthday: 4 June", or who speaks in a transcript.
const LABEL = /^([^:\n]{1,30})::? /;

const highest = (values: (number | undefined)[], least: number): number =>
  Math.max(least, ...values.map((value) => value ?? least));

function modelFeatures(entry: Measured, all: Measured[]): Features {
  const { candidate, likeness, relevance, reading, isForeign } = entry;
  const bestScore = highest(
    all.map((it) => it.candidate.score),
    0,
  );
  const bestRelevance = highest(
    all.map((it) => it.relevance),
    -LOGITS * 2,
  );
  const isSought = candidate.keyword > 0 || candidate.similarity !== undefined;
  return {
    passageLead: isSought ? candidate.score - bestScore : 0,
    passageKeywords: candidate.keyword,
    passageSimilarity: candidate.similarity ?? 0,
    passageRelevance: (candidate.relevance ?? -LOGITS) / LOGITS,
    foundLater: Number(!isSought && !candidate.need),
    linked: Number(candidate.need?.why === 'link'),
    similarity: likeness?.whole ?? 0,
    relevance: (relevance ?? 0) / LOGITS,
    relevanceLead: ((relevance ?? bestRelevance) - bestRelevance) / LOGITS,
    reading: (reading ?? 0) / LOGITS,
    readingForAnswer: Math.max(0, reading ?? 0) / LOGITS,
    unread: Number(reading === undefined),
    foreign: Number(isForeign),
    foreignRelevance: isForeign ? (relevance ?? 0) / LOGITS : 0,
    foreignUnranked: Number(isForeign && relevance === undefined),
  };
}

/** A terse question matches nothing well, but its answer still stands out from every other passage. */
function marginFeatures({ candidate, likeness, relevance }: Measured, all: Measured[]): Features {
  const rivals = all.filter((it) => it.candidate !== candidate);
  const rivalRelevance = highest(
    rivals.map((it) => it.relevance),
    UNRELATED_LOGIT,
  );
  const rivalSimilarity = highest(
    rivals.map((it) => it.likeness?.whole),
    0,
  );
  const asShare = (margin: number, clear: number): number => Math.min(1, Math.max(0, margin / clear));
  return {
    relevanceMargin: asShare((relevance ?? UNRELATED_LOGIT) - rivalRelevance, CLEAR_MARGIN.logits),
    similarityMargin: asShare((likeness?.whole ?? 0) - rivalSimilarity, CLEAR_MARGIN.cosine),
  };
}

/** Whether the things asked about are in the entry, in their own words or in others. */
function wordFeatures(entry: Measured, { plan, keywords, earlier, told }: Asked): Features {
  const { passage } = entry.candidate;
  const inText = holdsTest(entry.text);
  const inEntry = holdsTest(`${passage.names} ${inContext(entry)}`);
  const inPassage = holdsTest(`${passage.names} ${embeddedText(passage)}`);
  const likenessOf = (keyword: Keyword): number =>
    inEntry(keyword) ? 1 : Math.max(0, entry.likeness?.words[keyword.position] ?? 0);
  const lacking = keywords.filter((keyword) => !inPassage(keyword));
  const held = shareOf(keywords, inEntry);
  return {
    wordsInText: shareOf(keywords, inText),
    wordsInEntry: held,
    wordsInPassage: shareOf(keywords, inPassage),
    allWords: Number(keywords.every(inEntry)),
    noWords: Number(held === 0),
    foreignWords: entry.isForeign ? held : 0,
    alikeWords: keywords.reduce((sum, keyword) => sum + keyword.share * likenessOf(keyword), 0),
    leastAlikeWord: Math.min(1, ...keywords.map(likenessOf)),
    lastWord: keywords.map(likenessOf).at(-1) ?? 0,
    wordsOnlyElsewhere: shareOf(lacking, ({ isInNotes }) => isInNotes),
    wordsLacking: Math.min(3, lacking.length) / 3,
    earlierWords: shareOf(earlier, inPassage),
    toldWords: shareOf(told, inEntry) / (shareOf(told, () => true) || 1),
    // A follow-up asks for more than the last answer said.
    repeats: earlier.length > 0 ? shareHeld(claimKeys(entry.text), keysIn(plan.conversation?.earlier ?? '')) : 0,
    followUpWords: earlier.length > 0 ? held : 0,
  };
}

/** Whether it is about the person or thing that was named. */
function nameFeatures(entry: Measured, { keywords }: Asked): Features {
  const { passage } = entry.candidate;
  const names = keywords.filter(({ isName }) => isName);
  const label = entry.isRow ? '' : (LABEL.exec(entry.text)?.[1] ?? '');
  const isLabelled = keywords.some(holdsTest(label));
  const lacking = names.filter((name) => !holdsTest(`${passage.names} ${embeddedText(passage)}`)(name));
  const inTitle = holdsTest(`${noteName(passage.path)} ${entry.above.join(' ')}`);
  return {
    labelAsked: Number(isLabelled),
    labelNamed: Number(names.some(holdsTest(label))),
    labelOther: Number(label !== '' && !isLabelled),
    labelOtherName: Number(names.length > 0 && /^\p{Lu}\S+$/u.test(label) && !isLabelled),
    titleWords: shareOf(keywords, inTitle),
    titleNamed: Number(names.some(inTitle)),
    nameNotInEntry: Number(!names.every(holdsTest(`${passage.names} ${inContext(entry)}`))),
    nameNotInPassage: Number(lacking.length > 0),
    // "Dad" is much like "Papa", and "mum" is not like "Theo".
    nameUnlike: highest(
      lacking.map(({ position }) => 1 - (entry.likeness?.words[position] ?? 0)),
      0,
    ),
    // A note that is named for one thing seldom tells of another that it never names.
    otherNotesLabel: Number(lacking.length > 0 && isLabelled),
    // The words that are no name ask for a detail, and a note's title alone does not give it.
    onlyNamed: Number(names.length > 0 && !keywords.some((it) => !it.isName && holdsTest(inContext(entry))(it))),
  };
}

/** Whether it states the kind of thing that is asked for. */
function kindFeatures(entry: Measured, { plan, keywords }: Asked): Features {
  const { measures, names, isFact } = valuesIn(entry.text);
  const hasNewName = names.some((name) => !keywords.some(holdsTest(name)));
  const hasTime = measures.includes('date') || measures.includes('time');
  const gives = {
    amount: measures.length > 0,
    time: hasTime || dayOf(entry) !== '',
    name: hasNewName,
    choice: hasNewName,
  };
  return {
    figure: Number(measures.length > 0),
    newName: Number(hasNewName),
    ...(plan.asksFor && { [`${gives[plan.asksFor] ? 'gives' : 'lacks'} ${plan.asksFor}`]: 1 }),
    givesKind: Number(plan.asksFor !== undefined && gives[plan.asksFor]),
    change: changeChance(entry.text),
    dated: Number(dayOf(entry) !== ''),
    plan: Number(!isFact),
    // What was only planned did not happen, though a plan may well bring a new price or date.
    planForWhatHappened: Number(!isFact && plan.newest === 'asked'),
    question: Number(entry.text.endsWith('?')),
    row: Number(entry.isRow),
    label: Number(entry.isLabel),
    length: Math.log(entry.text.length + 1) / 5,
  };
}

function dayFeatures({ candidate }: Measured, { plan }: Asked): Features {
  if (!plan.when) return {};
  const days = asksOfDay(plan) ? 'day' : 'period';
  if (candidate.inRange) return { [`of the ${days}`]: 1 };
  return { [candidate.passage.date ? `of another ${days}` : `of no ${days}`]: 1 };
}

export function entryFeatures({ asked, entries }: Observed): Features[] {
  return entries.map((entry) => ({
    ...modelFeatures(entry, entries),
    ...marginFeatures(entry, entries),
    ...wordFeatures(entry, asked),
    ...nameFeatures(entry, asked),
    ...kindFeatures(entry, asked),
    ...dayFeatures(entry, asked),
  }));
}

/** What speaks for there being no answer, or nothing on the subject at all. */
export function questionFeatures({ asked: { plan, keywords, earlier }, entries }: Observed): Features {
  const inEntries = entries.map((entry) => holdsTest(`${entry.candidate.passage.names} ${inContext(entry)}`));
  return {
    bias: 1,
    unknownWords: shareOf(keywords, ({ isInNotes }) => !isInNotes),
    unknownName: Number(keywords.some(({ isName, isInNotes }) => isName && !isInNotes)),
    words: Math.log(keywords.length + 1),
    bestWords: highest(
      inEntries.map((test) => shareOf(keywords, test)),
      0,
    ),
    bestSimilarity: highest(
      entries.map(({ likeness }) => likeness?.whole),
      0,
    ),
    bestRelevance:
      highest(
        entries.map(({ relevance }) => relevance),
        -LOGITS * 1.2,
      ) / LOGITS,
    aboutSelf: Number(plan.isAboutSelf === true),
    followUp: Number(earlier.length > 0),
    foreign: Number(plan.language !== 'en'),
    days: Number(plan.when !== undefined),
    askedForNow: Number(plan.newest === 'asked'),
    now: Number(plan.newest !== undefined),
  };
}
