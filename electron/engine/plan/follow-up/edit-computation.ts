// "Same for November", "by month", "without the rent", "and the average?".
import { needsNumbers, type Computation } from '../../../../shared/computation';
import { allOf, conditionsIn, partsOf, type Filter } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import type { FollowUpKind } from '../../text/language-file';
import { boundsOn, daysFilter, valuesFilter } from '../compute/conditions';
import { diaryReadings, eventWords } from '../compute/diary-readings';
import { AKIN, type Meanings } from '../compute/likeness';
import { propertyLog } from '../compute/property-log';
import { groupingIn, linksTo } from '../compute/links';
import { cuedOperations } from '../compute/reading';
import { readRequest, type Request } from '../compute/request';
import { tableLogs } from '../compute/table-logs';
import type { Setting } from '../setting';
import type { Wording } from '../wording';

const isOfDays = (part: Filter): boolean => conditionsIn(part).every(({ kind }) => kind === 'days');
const isOfNumber = (part: Filter): boolean => conditionsIn(part).every((it) => it.kind === 'property' && it.number);
const isOfValue = (part: Filter): boolean =>
  part.kind !== 'not' &&
  conditionsIn(part).every((it) => it.kind === 'words' || (it.kind === 'property' && it.value !== undefined));

function replaced(filter: Filter, isOld: (part: Filter) => boolean, added: Filter): Filter {
  const isReplacing = partsOf(added).some(({ kind }) => kind !== 'not');
  return allOf(...partsOf(filter).filter((part) => !isReplacing || !isOld(part)), added);
}

/** After March 2021, "November" is that of 2021. */
function withDays(filter: Filter, request: Request): Filter {
  const [year] = conditionsIn(filter).flatMap((it) => (it.kind === 'days' ? it.days.from.slice(0, 4) : []));
  return replaced(
    filter,
    isOfDays,
    daysFilter(request, ({ from }) => from.slice(0, 4) === year),
  );
}

function withOperation(compute: Computation, request: Request): Computation {
  const { period, unit = compute.unit, isCued } = request;
  const [cued = compute.op] = cuedOperations(request);
  // The total of a count is that count.
  const op = cued === 'sum' && !compute.of && compute.from.kind === 'table' ? compute.op : cued;
  if (period?.groups === 'which' && (op === 'min' || op === 'max'))
    return { ...compute, by: { period: period.period }, overGroups: op };
  const by = period ? { period: period.period } : compute.by;
  if (op === compute.op) return { ...compute, unit, by };
  return { ...compute, op, unit, by: period && by, overGroups: undefined, asksDay: isCued('when') || undefined };
}

function withEvent(plan: Plan, request: Request, kind: FollowUpKind, setting: Setting): Plan | undefined {
  const unwanted = request.words.filter(({ isAsking, isNegated }) => isNegated && !isAsking);
  const filter = allOf(
    plan.filter,
    ...unwanted.map(({ text }): Filter => ({ kind: 'not', of: { kind: 'words', words: text } })),
  );
  if (eventWords(request).length === 0 || !plan.compute) return { ...plan, filter };
  const [reading] = diaryReadings(request, [plan.compute.op], setting);
  if (!reading || kind === 'continues') return undefined;
  if (kind === 'narrows') return { ...plan, filter: allOf(filter, { kind: 'words', words: reading.subject }) };
  // "And with Ben?" after "chats with Ann" is still about chats.
  const kept =
    reading.names?.join(' ') === reading.subject && plan.names?.length
      ? plan.subject.split(' ').filter((word) => !plan.names?.includes(word))
      : [];
  const subject = [...kept, reading.subject].join(' ');
  return { ...plan, filter, subject, names: reading.names, compute: { ...plan.compute, from: { kind: 'diary' } } };
}

async function withWords(
  plan: Plan,
  request: Request,
  kind: FollowUpKind,
  setting: Setting,
  meanings: Meanings,
): Promise<Plan | undefined> {
  const { compute } = plan;
  const logs = compute?.from.kind === 'table' ? tableLogs(request, setting, compute.from) : propertyLog(setting);
  const [log] = logs;
  if (!log || !compute) return undefined;
  const links = await linksTo(log, request, meanings);
  const grouping = groupingIn(links);
  const numbers = log.columns.filter((column) => column.kind === 'number');
  const bounds = boundsOn(
    log,
    request,
    meanings,
    numbers.find(({ name }) => name === compute.of),
  );
  if (!bounds) return undefined;

  const free = request.words.filter((word) => word !== grouping?.word && !bounds.named.includes(word));
  const naming = free.filter(({ cues }) => !cues.includes('total'));
  const named = numbers.flatMap((column) =>
    naming.filter((word) => links.toColumn(word, column) >= AKIN).map((word) => ({ word, column })),
  );
  const isColumn = (word: (typeof free)[number]): boolean => named.some((it) => it.word === word);
  const values = links.values.filter(({ word }) => free.includes(word) && !word.isAsking && !isColumn(word));
  const isLeftOver = (word: (typeof free)[number]): boolean =>
    !word.isAsking && !isColumn(word) && links.toName(word) < AKIN && !values.some((value) => value.word === word);
  if (free.some(isLeftOver)) return undefined;

  const added = valuesFilter(values);
  const isSameColumn = (part: Filter): boolean =>
    conditionsIn(part).some((it) => it.kind === 'property' && values.some(({ column }) => column === it.key));
  const withValues = replaced(plan.filter, isOfValue, added);
  const narrowed = replaced(plan.filter, (part) => isOfValue(part) && isSameColumn(part), added);
  // "And at Lidl?" after "groceries" keeps both only if some row has both.
  const canNarrow = log.filledIn(allOf(...partsOf(narrowed).filter(isOfValue))) !== undefined;
  const filter = replaced(kind === 'narrows' || canNarrow ? narrowed : withValues, isOfNumber, bounds.filter);
  const of =
    named[0]?.column.name ??
    compute.of ??
    (needsNumbers(compute.op) && numbers.length === 1 ? numbers[0]?.name : undefined);
  if (needsNumbers(compute.op) && !of) return undefined;
  const unit = of === compute.of ? compute.unit : request.unit;
  return {
    ...plan,
    filter,
    compute: { ...compute, of, unit, by: grouping ? { column: grouping.column } : compute.by },
  };
}

/** Nothing, if a word is no change that the computation can take. */
export async function editComputation(
  kind: FollowUpKind,
  wording: Wording,
  previous: Plan,
  setting: Setting,
  meanings: Meanings,
): Promise<Plan | undefined> {
  if (!previous.compute) return undefined;
  const request = readRequest(wording);
  const compute = withOperation(previous.compute, request);
  const plan = {
    ...previous,
    compute,
    filter: withDays(previous.filter, request),
    alternatives: [],
    unmatched: [],
    spellings: undefined,
  };
  const edited =
    compute.from.kind === 'diary'
      ? withEvent(plan, request, kind, setting)
      : await withWords(plan, request, kind, setting, meanings);
  const stateOf = ({ subject, filter, compute: it }: Plan): string => JSON.stringify([subject, partsOf(filter), it]);
  return edited && stateOf(edited) !== stateOf(previous) ? edited : undefined;
}
