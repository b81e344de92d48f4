import type { DayRange } from '../../../shared/answer';
import type { Message } from '../../../shared/contract/questions';
import { allOf, conditionsIn, withinPaths } from '../../../shared/filter';
import type { Plan } from '../../../shared/plan';
import type { NoteIndex } from '../store/note-index';
import type { Meanings } from './compute/likeness';
import { withComputation } from './compute/with-computation';
import { readAfter, type TurnReadings } from './follow-up/follow-up';
import type { Turn } from './follow-up/turn';
import { planLookUp } from './look-up';
import { readQuestion, type Plans, type Readings } from './question';
import { planRequest } from './request/plan-request';
import { reworked } from './request/rework';
import type { Setting } from './setting';
import { checkSpelling, type Dictionary } from './spelling';
import { takeFilters } from './syntax';
import { readWording } from './wording';

export interface Question {
  question: string;
  history: Message[];
  /** Notes and folders to keep to. */
  within: string[];
  /** The clock for "yesterday", in milliseconds since 1970. */
  now?: number;
}

/** What planning uses of the built-in models. Without `meanings`, nothing is read as a computation. */
export interface Aids {
  dictionary?: Dictionary;
  meanings?: Meanings;
}

// A conversation seldom leans on more than its last few turns, and each is planned again.
const TURNS_READ = 3;
const MESSAGES_READ = 10;
const TURN_CHARS = 400;

function settingOf(
  question: string,
  { within, now = Date.now() }: Question,
  index: NoteIndex,
): { text: string; setting: Setting } {
  const { text, filter } = takeFilters(question.toWellFormed(), new Date(now), index);
  return { text, setting: { index, now: new Date(now), typed: filter, scope: allOf(filter, withinPaths(within)) } };
}

function daysOf({ when, filter }: Plan): DayRange | undefined {
  return when ?? conditionsIn(filter).flatMap((condition) => ('days' in condition && condition.days) || [])[0];
}

async function readTurn(
  question: string,
  previous: Turn | undefined,
  request: Question,
  index: NoteIndex,
  { dictionary, meanings }: Aids,
): Promise<TurnReadings & { text: string }> {
  const { text: typed, setting } = settingOf(question, request, index);
  const earlierDay = previous && daysOf(previous.computation ?? previous.plan)?.from;
  const clock = { now: setting.now, anchor: earlierDay ? new Date(`${earlierDay}T12:00`) : undefined };
  const asTyped = readWording(typed, clock);
  const { text, spellings } = await checkSpelling(asTyped, index, dictionary);
  const wording = text === typed ? asTyped : readWording(text, clock);
  const readings = index.snapshot((): TurnReadings =>
    previous ? readAfter(previous, wording, setting) : readQuestion(wording, setting),
  );
  const work = index.snapshot(() => planRequest(wording, setting));
  if (work?.rework) return { text, isUnsure: false, plans: reworked(work, previous, readings.plans) };
  const asQuestion = meanings ? await withComputation(readings, wording, previous, setting, meanings) : readings;
  const { plans, ...rest } = work ? { plans: [work, ...asQuestion.plans], isUnsure: false } : asQuestion;
  return {
    text,
    ...rest,
    plans: plans.map((plan) => (spellings.length > 0 ? { ...plan, spellings } : plan)) as Plans,
  };
}

/** The user's last messages, with their places in the history. Reworks such as "shorter" do not count as turns. */
function lastTurns(request: Question, index: NoteIndex): [number, Message][] {
  const { setting } = settingOf('', request, index);
  const isRework = ({ text }: Message): boolean =>
    planRequest(readWording(text.slice(0, TURN_CHARS), setting), setting)?.intent === 'rework';
  const asked = [...request.history.entries()].filter(([, { role }]) => role === 'user').slice(-MESSAGES_READ);
  const first = asked.filter(([, message]) => !isRework(message)).at(-TURNS_READ)?.[0] ?? 0;
  return asked.filter(([i]) => i >= first);
}

/** From words to the Plans that they may mean. It works from the history alone, by planning its questions again. */
export async function planQuestion(request: Question, index: NoteIndex, aids: Aids = {}): Promise<Readings> {
  const { history } = request;
  let previous: Turn | undefined;
  for (const [i, message] of lastTurns(request, index)) {
    const { plans, text, isFollowUp } = await readTurn(
      message.text.slice(0, TURN_CHARS),
      previous,
      request,
      index,
      aids,
    );
    // A saved chat knows which reading was answered, and what the user changed in it.
    const answered = message.plan ?? plans[0];
    const readings = message.plan ? ([message.plan] as Plans) : plans;
    // After "shorter", the conversation is still about what it was about before.
    if (plans[0].rework) {
      previous &&= { ...previous, readings };
      continue;
    }
    // A follow-up that is no change to a computation goes on from the same question's plain reading.
    const computation = answered.compute && answered;
    const plan = computation ? plans.find(({ compute }) => !compute) : answered;
    const reply = history[i + 1];
    const answer = reply?.role === 'assistant' ? reply.text.slice(0, TURN_CHARS) : '';
    // A follow-up's subject holds the question that it edited, and stands for both from then on.
    const isResolved = plan?.intent === 'look-up' && (isFollowUp || Boolean(plan.conversation?.weight));
    previous = plan && {
      plan,
      computation,
      readings,
      answer,
      question: isResolved ? plan.subject.slice(-TURNS_READ * TURN_CHARS) : text,
    };
  }
  const { plans, isUnsure } = await readTurn(request.question, previous, request, index, aids);
  return { plans, isUnsure };
}

/** Text that is still being typed is only ever a search. */
export function planSearch(request: Question, index: NoteIndex): Plan {
  const { text, setting } = settingOf(request.question, request, index);
  return planLookUp(readWording(text, setting), setting);
}
