import { useState, type ReactNode } from 'react';
import { CANDIDATE_COLUMNS, candidateCells, traceFacts, type Trace } from '../../shared/trace';

const reveal = (list: HTMLElement | null): void => list?.scrollIntoView({ block: 'nearest' });

function Details({ trace }: { trace: Trace }): ReactNode {
  return (
    <>
      <dl ref={reveal}>
        {traceFacts(trace).map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd dir="auto">{value}</dd>
          </div>
        ))}
      </dl>
      <table>
        <thead>
          <tr>
            {CANDIDATE_COLUMNS.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {trace.candidates.map((candidate, row) => (
            <tr key={row} data-used={candidate.fate === 'used'}>
              {candidateCells(candidate).map((cell, i) => (
                <td key={i}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {trace.prompt && (
        <pre aria-label="The exact prompt">
          {trace.prompt.map(({ role, content }) => `${role}:\n${content}`).join('\n\n')}
        </pre>
      )}
    </>
  );
}

export function TraceView({ trace }: { trace: Trace }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="trace quiet" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>How this was found</summary>
      {open && <Details trace={trace} />}
    </details>
  );
}
