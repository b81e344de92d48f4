import type { Answer } from '../../../shared/answer';
import { answerWith, describeSource, offerOf } from '../../../shared/describe-figure';
import { describeFilter } from '../../../shared/describe-filter';
import { describePeriod } from '../../../shared/describe-days';
import { counted } from '../../../shared/describe-work';
import { outcomeOf, type Figure } from '../../../shared/figure';
import type { Plan } from '../../../shared/plan';
import type { Computed } from '../evidence/evidence';

/** The figure with its rows. No model has a part in it. */
export function figureAnswer(plan: Plan, { unit, columns, rows, rest, remarks, obstacle }: Computed): Partial<Answer> {
  const { compute: computation, subject, filter, alternatives = [] } = plan;
  if (!computation) throw new Error('A computation’s Plan says what to compute.');
  const place = computation.from.kind === 'diary' ? `on “${subject}”` : `in ${describeSource(computation)}`;
  const scope = [place, describeFilter(filter, describePeriod)].filter(Boolean).join(', ');
  const figure: Figure = { computation, unit, scope, columns, rows, rest };
  const noFigure = { status: 'not_found', kind: 'computed', gated: true } as const;
  if (obstacle) return { ...noFigure, text: `I cannot work that out. ${obstacle}` };

  const unshown = rest.reduce((sum, { count }) => sum + count, 0);
  const notices = [
    ...remarks,
    ...(unshown > 0
      ? [
          `${counted(unshown, 'more row')} went into the figure, but only ${rows.length.toLocaleString('en')} are shown.`,
        ]
      : []),
    ...alternatives.map(offerOf),
  ];
  if (rows.length === 0 && !outcomeOf(figure)) return { ...noFigure, text: `There is no record ${scope}.`, notices };
  return { ...answerWith(figure), kind: 'computed', notices };
}
