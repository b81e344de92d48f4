import type { Answer } from '../../../shared/answer';
import { answerWith, headlineOf, describeSource, offerOf } from '../../../shared/describe-figure';
import { describeFilter } from '../../../shared/describe-filter';
import { describePeriod } from '../../../shared/describe-days';
import { counted } from '../../../shared/describe-work';
import { outcomeOf, type Figure } from '../../../shared/figure';
import { folderName } from '../../../shared/note-name';
import { isSameQuantity, type Finding, type Findings } from '../evidence/across-folders';
import type { Computed } from '../evidence/evidence';

function figureOf({ folder, plan, evidence: { unit, columns, rows, rest } }: Finding<Computed>): Figure {
  const { compute: computation, subject, filter } = plan;
  if (!computation) throw new Error('A computation’s Plan says what to compute.');
  const place = computation.from.kind === 'diary' ? `on “${subject}”` : `in ${describeSource(computation)}`;
  const scope = [folder ? `${place} of ${folderName(folder)}` : place, describeFilter(filter, describePeriod)];
  const placed = rows.map((row) => ({ ...row, citation: { ...row.citation, folder } }));
  return { computation, unit, scope: scope.filter(Boolean).join(', '), columns, rows: placed, rest };
}

/** The rows of both, with each cell under the column of its name. */
function together(a: Figure, b: Figure): Figure {
  const columns = [...new Set([...a.columns, ...b.columns])];
  const rows = [a, b].flatMap((own) =>
    own.rows.map((row) => ({ ...row, cells: columns.map((name) => row.cells[own.columns.indexOf(name)] ?? '') })),
  );
  const numbered = rows.map((row, i) => ({ ...row, citation: { ...row.citation, n: i + 1 } }));
  return { ...a, scope: `${a.scope}; and ${b.scope}`, columns, rows: numbered, rest: [...a.rest, ...b.rest] };
}

/** The figure with its rows. No model has a part in it. */
export function figureAnswer([lead, ...others]: Findings<Computed>): Partial<Answer> {
  const kept = others.filter(({ evidence }) => evidence.rows.length > 0);
  const added = kept.filter((other) => isSameQuantity(lead, other));
  const apart = kept.filter((other) => !added.includes(other)).map(figureOf);
  const figure = added.map(figureOf).reduce(together, figureOf(lead));
  const { rows, rest, scope } = figure;
  const { obstacle } = lead.evidence;
  const { alternatives = [] } = lead.plan;
  const noFigure = { status: 'not_found', kind: 'computed', gated: true } as const;
  if (obstacle) return { ...noFigure, text: `I cannot work that out. ${obstacle}` };

  const unshown = rest.reduce((sum, { count }) => sum + count, 0);
  const notices = [
    ...[lead, ...added].flatMap(({ evidence }) => evidence.remarks),
    ...apart.map((other) => `This cannot be taken together with the figure: ${headlineOf(other)}, ${other.scope}.`),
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
