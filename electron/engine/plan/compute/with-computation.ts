import type { Plan } from '../../../../shared/plan';
import { followUpKinds } from '../../text/language-file';
import { editComputation } from '../follow-up/edit-computation';
import type { TurnReadings } from '../follow-up/follow-up';
import type { Turn } from '../follow-up/turn';
import { followUpChances, likeliest } from '../intent/classify';
import { featuresOf } from '../intent/features';
import type { Setting } from '../setting';
import type { Wording } from '../wording';
import { eventWords } from './diary-readings';
import type { Meanings } from './likeness';
import { planComputation } from './plan-computation';
import { readRequest } from './request';

/** Puts a computation before a question's other readings: an edit of the last one, or a new one. */
export async function withComputation(
  readings: TurnReadings,
  wording: Wording,
  previous: Turn | undefined,
  setting: Setting,
  meanings: Meanings,
): Promise<TurnReadings> {
  const { plans } = readings;
  const before = ([first, ...rest]: Plan[]): TurnReadings =>
    first ? { plans: [first, ...rest, ...plans], isUnsure: false } : readings;
  const asNew = (): Promise<Plan[]> => planComputation(wording, setting, meanings, plans[0].intent === 'list');
  if (!previous?.computation) return readings.isFollowUp ? readings : before(await asNew());

  // "How much did I spend in May?" after a question on fuel is about all spending, though it names no subject.
  const chances = followUpChances(featuresOf(wording.tokens, wording.lexicon));
  const request = readRequest(wording);
  const isWhole = chances.new >= 0.5 && request.chances.none < 0.5;
  const fresh = await asNew();
  if (isWhole && fresh.length > 0) return before(fresh);
  const mayEdit =
    chances.new < 0.5 || eventWords(request).length === 0 || request.words.some(({ groups }) => groups === 'each');
  const edited =
    mayEdit &&
    (await editComputation(likeliest(chances, followUpKinds), wording, previous.computation, setting, meanings));
  return before(edited ? [edited] : fresh);
}
