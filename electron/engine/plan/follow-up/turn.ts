import type { Plan } from '../../../../shared/plan';
import { planLookUp } from '../look-up';
import type { Setting } from '../setting';
import { anyHas } from '../tokens';
import { isContent, type Wording } from '../wording';

/** A question that has been answered. */
export interface Turn {
  plan: Plan;
  /** The reading that was answered instead, if that gave a figure. */
  computation?: Plan;
  /** The readings that a rework answers again. */
  readings: [Plan, ...Plan[]];
  /** The question in words that stand alone. */
  question: string;
  answer: string;
}

// The less a question says itself, the more the conversation counts.
export const WEIGHTS = { fewWords: 0.9, moreWords: 0.5 };
const FEW_WORDS = 2;

export const earlierOf = ({ question, answer }: Turn): string => `${question} ${answer}`.trim();

/** A look-up that stands alone. The conversation can still lift a passage that matches both. */
export function afterTurn(plan: Plan, previous: Turn, chanceOfNew: number): Plan {
  return { ...plan, conversation: { asked: plan.subject, earlier: earlierOf(previous), weight: 0, chanceOfNew } };
}

/** "How much did it cost?" asks for more on the same subject. */
export function continued(wording: Wording, previous: Turn, setting: Setting): Plan {
  const plan = planLookUp(wording, setting, anyHas(wording.tokens, 'now'));
  const ownWords = wording.tokens.filter((token) => isContent(token, wording.lexicon));
  const weight = ownWords.length <= FEW_WORDS ? WEIGHTS.fewWords : WEIGHTS.moreWords;
  return {
    ...plan,
    subject: `${previous.question} ${plan.subject}`.trim(),
    isAboutSelf: plan.isAboutSelf || previous.plan.isAboutSelf,
    when: plan.when ?? previous.plan.when,
    conversation: { asked: plan.subject, earlier: earlierOf(previous), weight },
  };
}
