// A brief, a review, an overview, an agenda or a draft: the notes' own lines and, with a chat model, its words above them.
import type { Answer } from '../../../../shared/answer';
import { describeDays } from '../../../../shared/describe-days';
import { counted } from '../../../../shared/describe-work';
import type { Plan } from '../../../../shared/plan';
import type { Call } from '../../../../shared/rpc';
import type { Findings } from '../../evidence/across-folders';
import type { Report } from '../../evidence/evidence';
import { periodsOf } from '../../evidence/report/review';
import type { Request } from '../request';
import { needsModel } from '../rework';
import type { Writer } from '../written-answer';
import { chosenLines, quotedLines } from './quoted-report';
import { writtenReport } from './written-report';

const NO_EARLIER_ANSWER = 'There is no earlier answer in this chat to rework. Ask a question first.';
const ONLY_FACTS = 'These are the facts for it. It takes a chat model to write the message.';

function frameOf(plan: Plan, notesRead: number): Pick<Answer, 'kind' | 'reading' | 'range'> {
  const { intent, subject, filter, when } = plan;
  const notes = counted(notesRead, 'note');
  if (intent === 'gather') return { kind: 'brief', reading: `${notes} read on “${subject}”` };
  if (intent === 'draft') return { kind: 'draft', reading: `${notes} read on “${subject}”` };
  if (intent === 'overview') return { kind: 'overview', reading: `${notes} in all` };
  if (intent === 'look-ahead') {
    const range = when && { from: when.from, to: when.to };
    return { kind: 'agenda', range, reading: `Dates in ${notes}${range ? `, ${describeDays(range)}` : ''}` };
  }
  const periods = periodsOf(filter);
  const range = periods.length === 1 ? periods[0] : undefined;
  return { kind: 'summary', range, reading: `${notes} from ${periods.map(describeDays).join(', ')}` };
}

function nothingFor(plan: Plan): Partial<Answer> {
  const frame = frameOf(plan, 0);
  if (plan.intent === 'rework') return { text: NO_EARLIER_ANSWER };
  if (plan.intent === 'summarise') return frame;
  const about = plan.subject && ` on “${plan.subject}”`;
  const text = frame.range
    ? `Your notes have no date${about} for ${describeDays(frame.range)}.`
    : `Your notes have nothing${about}.`;
  return { ...frame, reading: undefined, text };
}

/** What a draft needs and the notes lack is said, so that nobody takes it as covered. */
function gapsIn(findings: Findings<Report>): string[] {
  const [{ plan }] = findings;
  const hasFacts = findings.some(({ evidence }) => evidence.lines.some(({ section }) => section === 'facts'));
  return plan.intent === 'draft' && !hasFacts ? [`Your notes have nothing on “${plan.subject}”.`] : [];
}

export async function reportAnswer(
  writer: Writer,
  findings: Findings<Report>,
  request: Request,
  { signal, onProgress }: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const [{ plan }] = findings;
  const remarks = [...new Set(findings.flatMap(({ evidence }) => evidence.remarks))];
  const chosen = chosenLines(findings);
  if (chosen.lines.length === 0) return { ...nothingFor(plan), status: 'not_found', notices: remarks };

  const notesRead = findings.reduce((sum, { evidence }) => sum + evidence.notesRead, 0);
  const frame = frameOf(plan, notesRead);
  const notices = [...remarks, ...gapsIn(findings)];
  const quoted = { ...frame, ...quotedLines(chosen.lines), notices: [...chosen.notices, ...notices] };
  // A model could only drop or garble an agenda's dates.
  if (plan.intent === 'look-ahead' && !needsModel(plan)) return quoted;

  const server = await request.findServer?.(signal);
  if (signal.aborted) return { ...quoted, ending: 'stopped' };
  const written = server?.model
    ? await writtenReport(writer, server.model, request, findings, quoted, { signal, onProgress })
    : server?.advice;
  // A draft stands without its quotes, so nothing of them is left out.
  if (typeof written === 'object') return written.draft ? { ...written, notices } : written;
  const why = [plan.intent === 'draft' && ONLY_FACTS, written].filter((notice) => typeof notice === 'string');
  return { ...quoted, notices: [...quoted.notices, ...why] };
}
