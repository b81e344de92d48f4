import type { Answer } from '../../../shared/answer';
import type { Plan } from '../../../shared/plan';
import type { Call } from '../../../shared/rpc';
import type { Findings } from '../evidence/across-folders';
import type { Computed, Found, Listing, Report, WholeNotes } from '../evidence/evidence';
import { figureAnswer } from './figure-answer';
import { listAnswer } from './list-answer';
import { lookUpAnswer } from './look-up';
import { reportAnswer } from './report/report-answer';
import type { Request } from './request';
import { sourcesAcross } from './several-folders';
import { summaryAnswer } from './summary-answer';
import type { Writer } from './written-answer';

/** A comparison has two subjects, and a question that leans on the last one holds that one's words too. */
function soleSubject({ intent, subject, conversation }: Plan): string | undefined {
  return intent === 'look-up' && !conversation?.weight ? subject : undefined;
}

/** Each kind of evidence has one way of being told. */
export async function answerFrom(
  tools: Omit<Writer, 'toSources'>,
  findings: Findings,
  request: Request,
  call: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const [{ plan, evidence }] = findings;
  const writer: Writer = { ...tools, toSources: (candidates) => sourcesAcross(findings, candidates) };
  switch (evidence.kind) {
    case 'passages':
      return lookUpAnswer(writer, findings as Findings<Found>, { ...request, subject: soleSubject(plan) }, call);
    case 'list':
      return listAnswer(findings as Findings<Listing>);
    case 'figure':
      return figureAnswer(findings as Findings<Computed>);
    case 'report':
      return reportAnswer(writer, findings as Findings<Report>, request, call);
    case 'whole':
      return summaryAnswer(writer, findings as Findings<WholeNotes>, request, call);
  }
}
