import type { Plan } from '../../../../shared/plan';
import type { Turn } from '../follow-up/turn';
import type { Plans } from '../question';

/**
 * The last question's readings again, with one more wish for the form of the answer. So its words are never searched for.
 * With no last question there is only the wish. `others` are kept for a plain search, which has no answer to rework.
 */
export function reworked(request: Plan, previous: Turn | undefined, others: Plans): Plans {
  if (!previous || !request.rework) return [request, ...others];
  const earlier = previous.readings[0].rework;
  const rework = {
    forms: [...(earlier?.forms ?? []), ...request.rework.forms],
    wish: [earlier?.wish, request.rework.wish].filter(Boolean).join('; '),
    question: earlier?.question ?? previous.question,
  };
  return previous.readings.map((plan) => ({ ...plan, rework })) as Plans;
}
