// What speaks for or against one reading of a question in a log. No feature may name a word or a file.
import type { Operation } from '../../../../shared/computation';
import type { Features } from '../../base/choice';
import type { Column } from '../../notes/records/column';
import { cuesIn, dimensionOf } from '../../text/figure-words';
import { anyHas } from '../tokens';
import { AKIN, bySpelling } from './likeness';
import { highest, type Links } from './links';
import type { Value } from './log';
import type { Word } from './request';
import type { Surroundings } from './surroundings';

/** A word that is less like anything in the log than this is not about it. */
export const UNLIKE = 0.5;
// Likenesses differ by tenths, so this brings their differences to the size of the other features.
const STRETCH = 5;

const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

export function valueFeatures(chosen: Value[], { log, values, toColumn, toName, filled }: Links): Features {
  const isMostlyEmpty = (name?: string): boolean =>
    (filled[log.columns.findIndex((it) => it.name === name)] ?? 1) < 0.5;
  const isAlsoName = ({ word }: Value): boolean => toName(word) >= AKIN;
  const isAlsoColumn = ({ word }: Value): boolean => log.columns.some((column) => toColumn(word, column) >= AKIN);
  const exact = chosen.filter(({ likeness }) => likeness === 1);
  const guessed = chosen.filter(({ likeness }) => likeness < 1);
  const unused = values.filter((value) => !chosen.includes(value) && !value.word.isAsking && value.likeness === 1);
  return {
    hasValue: Number(exact.some(({ word }) => !word.isAsking)),
    values: exact.length,
    askingValues: exact.filter(({ word }) => word.isAsking).length,
    asideValues: chosen.filter(({ word }) => word.isAside).length,
    valuesInRemarks: chosen.filter(({ column }) => isMostlyEmpty(column)).length,
    verbValues: chosen.filter(({ word }) => word.isVerb).length,
    valuesThatName: chosen.filter((value) => isAlsoName(value) && log.source.kind === 'table').length,
    valuesThatAreColumns: chosen.filter(isAlsoColumn).length,
    guesses: guessed.length,
    guessLikeness: sum(guessed.map(({ likeness }) => (likeness - UNLIKE) * STRETCH)),
    guessLead: sum(guessed.map(({ lead = 0 }) => lead * STRETCH)),
    guessesBesideValue: exact.length > 0 ? guessed.length : 0,
    unusedValues: unused.filter((value) => !isAlsoName(value) && !isAlsoColumn(value)).length,
  };
}

/** `rest` is the words that are no condition. */
export function restFeatures(
  rest: Word[],
  chosen: Value[],
  column: Column | undefined,
  { log, request, toColumn, toName }: Links,
  { meanings, isInNotes, mostMoneyRows }: Surroundings,
): Features {
  const cells = chosen.flatMap(({ filter }) => (filter.kind === 'property' && filter.value) || []);
  const likenessOf = (word: Word): number =>
    highest([
      toName(word),
      bySpelling(word, log.about) * AKIN,
      ...log.columns
        .filter((other) => other === column || log.source.kind === 'table')
        .map((other) => toColumn(word, other)),
      ...cells.map((cell) => meanings.cosine(word.text, cell)),
    ]);
  const own = rest.filter(({ isAsking, isAside }) => !isAsking && !isAside);
  const nouns = own.filter(({ isVerb }) => !isVerb);
  const strangers = nouns.filter((word) => likenessOf(word) < UNLIKE);
  const isNamed = rest.some((word) => word.cues.length === 0 && toName(word) >= AKIN);
  const isAllMoney = own.length === 0 && chosen.length === 0 && column?.isMoney === true && request.flow !== undefined;
  const isColumnNamed = isAllMoney || (column !== undefined && rest.some((word) => toColumn(word, column) >= AKIN));
  const namesColumn = log.columns.some(
    (it) => it.kind === 'number' && (!column || it === column) && own.some((word) => toColumn(word, it) >= AKIN),
  );
  const isAnchored = chosen.length > 0 || own.some((word) => likenessOf(word) >= UNLIKE);
  return {
    unlikeNouns: sum(nouns.map((word) => 1 - likenessOf(word))),
    unlikeVerbs: sum(own.filter(({ isVerb }) => isVerb).map((word) => 1 - likenessOf(word))),
    strangers: Math.min(2, strangers.length),
    strangerToAllNotes: Number(strangers.some((word) => !isInNotes(word))),
    linkedStranger: Number(strangers.some(({ isLinked }) => isLinked)),
    strangerAndNoColumn: Number(strangers.length > 0 && !chosen.some(({ likeness }) => likeness === 1) && !namesColumn),
    allMoney: Number(isAllMoney),
    // All spending is likelier in a bank's export than in the log of one car.
    sizeForAllMoney: isAllMoney ? Math.log((log.size ?? 1) / mostMoneyRows) : 0,
    strangerAndNoValue: Number(strangers.length > 0 && chosen.length === 0),
    anchoredByMeaningAlone: Number(
      own.length > 0 && !chosen.some(({ likeness }) => likeness === 1) && own.every((word) => likenessOf(word) < AKIN),
    ),
    nounsByMeaningAlone: nouns.filter((word) => likenessOf(word) >= UNLIKE && likenessOf(word) < AKIN).length,
    unanchored: Number(own.length > 0 && !isAnchored),
    negationUnused: Number(own.some(({ isNegated }) => isNegated)),
    named: Number(isNamed),
    nameLikeness: highest(own.map(toName)),
    nothingMatches: Number(!isNamed && !isColumnNamed && chosen.length === 0),
    nothingAsked: Number(own.length === 0 && chosen.length === 0),
  };
}

export function columnFeatures(
  column: Column,
  rest: Word[],
  filled: number[],
  { log, request, toColumn }: Links,
): Features {
  const numbers = log.columns.filter(({ kind }, i) => kind === column.kind && (filled[i] ?? 0) > 0);
  const likenessTo = (other: Column, words = rest): number => highest(words.map((word) => toColumn(word, other)));
  // "Total" asks for a sum more often than it names a column.
  const telling = rest.filter(({ cues }) => !cues.includes('total'));
  const own = likenessTo(column, telling);
  const cues = cuesIn(column.name);
  const asksMoney = request.isCued('money', 'spent', 'earned') || dimensionOf(request.unit) === 'money';
  const isTotal = cues.includes('total') && !cues.includes('beforeTax');
  return {
    columnLikeness: own,
    columnNamed: Number(own >= AKIN),
    columnSpelled: Number(telling.some((word) => toColumn(word, column) === 1)),
    columnLag: highest(numbers.map((other) => likenessTo(other, telling))) - own,
    columnGaps: 1 - (filled[log.columns.indexOf(column)] ?? 1),
    onlyColumn: Number(numbers.length === 1),
    firstColumn: Number(numbers[0] === column),
    totalColumn: Number(isTotal),
    totalWithTax: Number(isTotal && request.isCued('withTax')),
    money: Number(column.isMoney === true),
    moneyAsked: Number(asksMoney && column.isMoney === true),
    moneyMissing: Number(asksMoney && !column.isMoney && request.unit === undefined),
    longest: Number(dimensionOf(column.unit) === 'distance' && rest.every((word) => toColumn(word, column) < 1)),
    running: Number(column.isRunning === true && own < AKIN),
  };
}

/** "How many eggs" adds up a column of eggs. "How many walks" counts the rows of a column of kilometres. */
export function countedFeatures(
  op: Operation,
  column: Column | undefined,
  { log, request, toColumn, toName }: Links,
): Features {
  const counted = request.words.find(({ isCounted }) => isCounted);
  const named = log.columns.filter(
    (it) => counted && it.kind === 'number' && toColumn(counted, it) >= Math.max(AKIN, toName(counted)),
  );
  const isAmount = counted?.unit !== undefined || named.some(({ unit }) => !dimensionOf(unit));
  return {
    sumOfCounted: Number(op === 'sum' && isAmount && (named.length === 0 || named.some((it) => it === column))),
    sumOfUncounted: Number(op === 'sum' && counted !== undefined && !isAmount),
    countOfCounted: Number(op === 'count' && isAmount),
  };
}

/** The log against the others, and against whom the question is about. */
export function placeFeatures({ log, request, toName }: Links, { namesLog, namesIn }: Surroundings): Features {
  const { words, wording } = request;
  const isOthers = (): boolean => namesIn(log.name).some((name) => !words.some((word) => bySpelling(word, name) > 0));
  return {
    anotherLogNamed: Number(words.some((word) => namesLog(word) && toName(word) < AKIN)),
    anothersLog: Number(anyHas(wording.tokens, 'own') && words.every((word) => toName(word) < 1) && isOthers()),
    daysOfProperties: Number(log.source.kind === 'properties' && request.isCued('day')),
  };
}
