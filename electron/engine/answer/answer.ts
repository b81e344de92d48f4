import type { Answer } from '../../../shared/answer';
import type { Plan } from '../../../shared/plan';
import type { Call } from '../../../shared/rpc';
import type { Evidence } from '../evidence/evidence';
import { figureAnswer } from './figure-answer';
import { listAnswer } from './list-answer';
import { lookUpAnswer } from './look-up';
import type { Request } from './request';
import { summaryAnswer } from './summary-answer';
import type { Writer } from './written-answer';

/** A comparison has two subjects, and a question that leans on the last one holds that one's words too. */
function soleSubject({ intent, subject, conversation }: Plan): string | undefined {
  return intent === 'look-up' && !conversation?.weight ? subject : undefined;
}

/** Each kind of evidence has one way of being told. */
export async function answerFrom(
  writer: Writer,
  { plan, evidence }: { plan: Plan; evidence: Evidence },
  request: Request,
  call: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  switch (evidence.kind) {
    case 'passages':
      return lookUpAnswer(writer, evidence, { ...request, subject: soleSubject(plan) }, call);
    case 'list':
      return listAnswer(writer.index, plan, evidence);
    case 'figure':
      return figureAnswer(plan, evidence);
    case 'whole':
      return summaryAnswer(writer, evidence, request, call);
  }
}
