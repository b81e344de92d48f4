// A follow-up edits the Plan of the question before it.
import type { Intent, Plan } from '../../../../shared/plan';
import { followUpKinds, type FollowUpKind } from '../../text/language-file';
import { followUpChances, likeliest } from '../intent/classify';
import { featuresOf } from '../intent/features';
import { orElse, readQuestion, type Plans, type Readings } from '../question';
import { planAhead } from '../request/ahead';
import { planGathering } from '../request/gather';
import type { Setting } from '../setting';
import { planSummary } from '../summarise';
import { anyHas } from '../tokens';
import { isContent, type Wording } from '../wording';
import { editList } from './edit-list';
import { editLookUp, newWordsOf } from './edit-look-up';
import { afterTurn, continued, type Turn } from './turn';

export type TurnReadings = Readings & { isFollowUp?: boolean };

// Between these chances of being a new question, both readings are given, and the evidence decides.
const SURELY_NEW = 0.85;
const SURELY_FOLLOWS = 0.25;

/** These are planned anew from the words that the follow-up adds. */
const ASKED_AGAIN: Partial<Record<Intent, (added: Wording, setting: Setting, last: Plan) => Plan | undefined>> = {
  summarise: planSummary,
  gather: planGathering,
  'look-ahead'(added, setting, last) {
    const plan = planAhead(added, setting);
    return plan && { ...plan, subject: plan.subject || last.subject };
  },
};

/** "Same for November", "only the overdue ones", "no, the other car". */
function edited(kind: FollowUpKind, wording: Wording, previous: Turn, setting: Setting): Plans {
  const lookUp = editLookUp(kind, wording, previous, setting);
  const { intent } = previous.plan;
  if (intent === 'list') return orElse(editList(kind, wording, previous, setting), lookUp);
  const wanted = newWordsOf(wording);
  const tokens = wording.tokens.filter((token) => token.time || wanted.includes(token));
  const again = kind === 'narrows' && intent !== 'summarise' ? undefined : ASKED_AGAIN[intent];
  return orElse(again?.({ ...wording, tokens }, setting, previous.plan), lookUp);
}

/** Reads a question that comes after another: as a new one, as an edit of that one, or as both. */
export function readAfter(previous: Turn, wording: Wording, setting: Setting): TurnReadings {
  const { tokens, lexicon } = wording;
  const chances = followUpChances(featuresOf(tokens, lexicon));
  // Without examples, the classifier's figure would mean nothing.
  const chanceOfNew = lexicon.file.examples ? chances.new : 0.5;
  const alone = readQuestion(wording, setting);
  const plans = alone.plans.map((plan) =>
    plan.intent === 'look-up' ? afterTurn(plan, previous, chanceOfNew) : plan,
  ) as Plans;
  const ownWords = tokens.filter((token) => isContent(token, lexicon)).length;
  const hasSubject = ownWords > 0;
  if (!lexicon.file.examples) return { ...alone, plans: [...plans, continued(wording, previous, setting)] };
  if (tokens.length === 0) return { ...alone, plans };

  const kind = likeliest(chances, followUpKinds);
  if (kind !== 'continues' && chances.new < 0.5)
    return { plans: edited(kind, wording, previous, setting), isUnsure: false, isFollowUp: true };
  const standsAlone = plans[0]?.intent !== 'look-up' && chances.new >= SURELY_FOLLOWS;
  if (standsAlone || (hasSubject && chances.new >= SURELY_NEW && !anyHas(tokens, 'pronoun')))
    return { ...alone, plans };
  const followUp = continued(wording, previous, setting);
  // Two words of its own may be a subject, however much the rest sounds like a follow-up.
  if (!hasSubject || (ownWords < 2 && chances.new < SURELY_FOLLOWS))
    return { plans: [followUp], isUnsure: false, isFollowUp: true };
  return { ...alone, plans: [...plans, followUp] };
}
