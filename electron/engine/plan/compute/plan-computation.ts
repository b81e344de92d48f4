// Chooses among all the readings of a question, and the option that it asks for no figure that the notes have.
import { needsNumbers, operations } from '../../../../shared/computation';
import { describeSource } from '../../../../shared/describe-figure';
import { allOf } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import { chancesAmong, type Features } from '../../base/choice';
import { dayOf } from '../../text/days';
import { barePlan, type Setting } from '../setting';
import { anyHas } from '../tokens';
import type { Wording } from '../wording';
import { diaryReadings } from './diary-readings';
import type { Meanings } from './likeness';
import { propertyLog } from './property-log';
import { chanceOf, cuedOperations, scaled, type Reading } from './reading';
import { readingsIn } from './readings';
import { readRequest } from './request';
import { surroundingsOf } from './surroundings';
import { tableLogs } from './table-logs';
import weights from './weights.json';

export interface Options {
  readings: Reading[];
  /** What speaks for giving no figure. */
  none: Features;
}

// An operation that is less likely than this is not looked into.
const CONCEIVABLE = 0.08;
const MAX_WORDS = 30;
// A wrong figure is worse than none. So "no figure" must be less likely than this, and less again if a word matches nothing.
// A diary needs less of a margin, since its lines are still to be judged one by one.
const MAX_DOUBT = { diary: 0.5, usual: 0.4, withWordLeftOver: 0.2 };
// The best table and column must have at least this chance.
const LEAST_CHANCE = 0.25;
// Another table or column is offered from this share of the best one's chance.
const ALTERNATIVE_SHARE = 0.15;
const MAX_ALTERNATIVES = 2;

/** `isListed` says that the question has been read as a list, whose length may be the figure. */
export async function optionsFor(
  wording: Wording,
  setting: Setting,
  meanings: Meanings,
  isListed: boolean,
): Promise<Options | undefined> {
  if (!wording.lexicon.file.figures || wording.tokens.length > MAX_WORDS) return undefined;
  const request = readRequest(wording);
  const ops = operations.filter(
    (op) =>
      chanceOf(op, request) >= CONCEIVABLE || (request.chances.none < 0.5 && cuedOperations(request).includes(op)),
  );
  const isAhead = request.times.some(({ time }) => time.ranges.every(({ from }) => from > dayOf(setting.now)));
  if (ops.length === 0 || isAhead) return undefined;

  const readings = diaryReadings(request, ops, setting);
  const logs = [...tableLogs(request, setting), ...propertyLog(setting)];
  const surroundings = surroundingsOf(logs, setting, meanings);
  for (const log of logs) readings.push(...(await readingsIn(log, request, ops, surroundings)));
  const none = {
    none: 1,
    noOperation: scaled(request.chances.none),
    chanceOfNoOperation: request.chances.none,
    listed: Number(isListed),
    notAboutSelf: Number(!anyHas(wording.tokens, 'speaker', 'own')),
    oneDay: Number(request.times.some(({ time }) => time.ranges.every(({ from, to }) => from === to))),
    cued: Number(request.isCued('total', 'mean', 'times', 'most', 'least', 'series')),
  };
  return { readings, none };
}

const choiceOf = ({ compute: { from, of } }: Reading): string => JSON.stringify([from, from.kind !== 'diary' && of]);

function maxDoubtFor({ compute, unmatched = [] }: Reading): number {
  if (compute.from.kind === 'diary') return MAX_DOUBT.diary;
  return unmatched.length > 0 ? MAX_DOUBT.withWordLeftOver : MAX_DOUBT.usual;
}

/** The likeliest reading first, and then the best of each other table or column that comes close. */
export function likeliestOf({ readings, none }: Options, fitted: Features = weights): Reading[] {
  const [chanceOfNone = 1, ...chances] = chancesAmong([none, ...readings.map(({ features }) => features)], fitted);
  const ranked = readings
    .map((reading, i) => ({ reading, chance: chances[i] ?? 0 }))
    .sort((a, b) => b.chance - a.chance);
  const choices = [...Map.groupBy(ranked, ({ reading }) => choiceOf(reading)).values()].map((all) => ({
    reading: all[0]?.reading,
    chance: all.reduce((sum, { chance }) => sum + chance, 0),
  }));
  const [best] = choices.sort((a, b) => b.chance - a.chance);
  if (!best?.reading || chanceOfNone >= maxDoubtFor(best.reading) || best.chance < LEAST_CHANCE) return [];
  return choices.flatMap(({ reading, chance }) =>
    reading && chance >= best.chance * ALTERNATIVE_SHARE ? reading : [],
  );
}

export function planOf(
  { subject, filter, compute, names, unmatched }: Reading,
  { lexicon }: Wording,
  setting: Setting,
): Plan {
  return {
    ...barePlan('compute', lexicon.language, setting),
    subject,
    compute,
    names,
    unmatched,
    filter: allOf(filter, setting.typed),
  };
}

function likeliestPlan(options: Options, wording: Wording, setting: Setting): Plan[] {
  const [best, ...others] = likeliestOf(options);
  if (!best) return [];
  // For a count or a day, another column of the same table picks the same rows. A diary may turn out to have nothing.
  const isRival = ({ compute }: Reading): boolean =>
    compute.from.kind !== 'diary' &&
    (needsNumbers(compute.op) || describeSource(compute) !== describeSource(best.compute));
  const rivals = others.filter(isRival).slice(0, MAX_ALTERNATIVES);
  const alternatives = rivals.map(({ subject, filter, compute }) => ({
    subject,
    filter: allOf(filter, setting.typed),
    compute,
  }));
  return [{ ...planOf(best, wording, setting), alternatives }];
}

/**
 * The computations to try in turn, if the question asks for one and its records can be found with confidence.
 * Only reading a diary shows whether it tells of the subject, so what is likeliest without it comes next.
 */
export async function planComputation(
  wording: Wording,
  setting: Setting,
  meanings: Meanings,
  isListed: boolean,
): Promise<Plan[]> {
  const options = await optionsFor(wording, setting, meanings, isListed);
  if (!options) return [];
  const best = likeliestPlan(options, wording, setting);
  if (best[0]?.compute?.from.kind !== 'diary') return best;
  const readings = options.readings.filter(({ compute }) => compute.from.kind !== 'diary');
  return [...best, ...likeliestPlan({ ...options, readings }, wording, setting)];
}
