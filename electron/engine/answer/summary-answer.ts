import type { Answer } from '../../../shared/answer';
import { counted } from '../../../shared/describe-work';
import type { Call } from '../../../shared/rpc';
import type { Findings } from '../evidence/across-folders';
import type { WholeNotes } from '../evidence/evidence';
import { shortfallOf } from '../evidence/summarise';
import { openingsOf } from './openings';
import type { Request } from './request';
import { joined } from './several-folders';
import { writeSummary } from './summary';
import type { Writer } from './written-answer';

function readingOf({ passages, name }: WholeNotes): string {
  if (name) return `The note ${name}`;
  return counted(new Set(passages.map(({ folder, path }) => `${folder}/${path}`)).size, 'note');
}

/** A chat model's summary, or without one the notes' opening lines. */
export async function summaryAnswer(
  writer: Writer,
  findings: Findings<WholeNotes>,
  request: Request,
  { signal, onProgress }: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const [{ evidence: lead }] = findings;
  const passages = findings.flatMap(({ folder, evidence }) => evidence.passages.map((it) => ({ ...it, folder })));
  const total = findings.reduce((sum, { evidence }) => sum + evidence.total, 0);
  const base = { kind: 'summary', reading: readingOf({ ...lead, passages }) } as const;
  if (passages.length === 0) return { ...base, status: 'not_found' };
  const notices = shortfallOf(passages.length, total);

  const server = await request.findServer?.(signal);
  if (signal.aborted) return { ...base, ending: 'stopped' };
  const show = (soFar: Partial<Answer>): void => onProgress({ ...base, ...soFar });
  const written = server?.model
    ? await writeSummary(writer, server.model, request, passages, { signal, onProgress: show })
    : server?.advice;
  if (typeof written === 'object' && written.answer.status !== 'not_found')
    return { ...base, ...written.answer, notices };
  notices.push('These are opening lines, not a summary.', ...(typeof written === 'string' ? [written] : []));
  const openings = findings.map(({ folder, index, evidence }) => ({
    folder,
    answer: openingsOf(index, evidence.passages),
  }));
  return { ...base, ...joined(openings, '\n'), notices };
}
