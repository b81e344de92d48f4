import { useRef, useState, type ReactNode } from 'react';
import type { Plan } from '../../shared/plan';
import type { PlanChip } from '../../shared/plan-chips';
import { IconButton } from '../controls/icon';
import { PlanEditor } from './plan-editor';
import { singleClick } from './single-click';
import { READ_AS } from './wording';

interface Props {
  chips: PlanChip[];
  /** Missing while an answer is being written. */
  onChange?: (plan: Plan) => void;
}

/** How the question was read. Removing or changing a chip answers again. */
export function PlanChips({ chips, onChange }: Props): ReactNode {
  const [openAt, setOpenAt] = useState<number>();
  const opener = useRef<HTMLButtonElement>(null);
  if (chips.length === 0) return undefined;
  const edit = openAt === undefined ? undefined : chips[openAt]?.edit;

  function answerWith(plan: Plan): void {
    setOpenAt(undefined);
    onChange?.(plan);
  }
  function cancel(): void {
    opener.current?.focus();
    setOpenAt(undefined);
  }

  return (
    <div className="plan" role="group" aria-label="How the question was read">
      <span>{READ_AS}</span>
      {chips.map((chip, i) => (
        <span key={i} className="plan-chip">
          {chip.edit ? (
            <button
              ref={i === openAt ? opener : undefined}
              type="button"
              aria-label={`Change: ${chip.label}`}
              aria-expanded={i === openAt}
              title="Change"
              disabled={!onChange}
              onClick={() => setOpenAt(i === openAt ? undefined : i)}
            >
              {chip.label}
            </button>
          ) : (
            <span>{chip.label}</span>
          )}
          <IconButton
            icon="close"
            label={`Remove: ${chip.label}`}
            disabled={!onChange}
            onClick={singleClick(() => answerWith(chip.removed()))}
          />
        </span>
      ))}
      {edit && onChange && (
        <PlanEditor key={openAt} field={edit.field} onDone={(it) => answerWith(edit.changed(it))} onCancel={cancel} />
      )}
    </div>
  );
}
