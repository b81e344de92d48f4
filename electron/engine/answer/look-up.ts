import type { Answer } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import { noteName } from '../../../shared/note-name';
import type { Call } from '../../../shared/rpc';
import type { Fate } from '../../../shared/trace';
import type { Found } from '../evidence/evidence';
import type { Candidate } from '../search/candidate';
import { noAnswer } from './no-answer';
import type { Outcome } from './outcome';
import { quotedAnswer } from './quotes/quotes';
import type { Request } from './request';
import { passagesToSend } from './select';
import { traceSearch } from './trace';
import { verdictOn } from './verdict';
import { writtenAnswer, type Writer } from './written-answer';

const NOT_LISTED =
  'This was searched for, not listed or counted. Ask more plainly, as in “open tasks”, “notes tagged #work” or “total spent on fuel in May”.';

function readingOf({ plan, weighing }: Found): Pick<Answer, 'kind' | 'reading'> {
  if (!weighing) return { kind: 'comparison' };
  const date = weighing.answer[0]?.candidate.passage.date;
  const isLatest = date && (plan.newest === 'asked' || weighing.earlier.length > 0);
  return isLatest ? { kind: 'latest', reading: `The newest entry found is from ${describeDays(date)}` } : {};
}

function caveatsOn({ plan, sides = [] }: Found, { sentences = [] }: Partial<Answer>): string[] {
  const citations = plan.isAboutSelf ? sentences.flatMap((sentence) => sentence.citations) : [];
  const borrowed = new Set(citations.filter((it) => it.borrowed).map(({ path }) => noteName(path)));
  return [
    ...sides.flatMap(({ name, candidates }) => (candidates.length > 0 ? [] : `Nothing was found about “${name}”.`)),
    ...[...borrowed].map((name) => `What is cited from “${name}” is someone else's words.`),
    ...(plan.wantsAll ? ['This comes from the best-matching passages, so it may be incomplete.'] : []),
  ];
}

/** Answers from the passages that match the question best, or says why not. */
export async function lookUpAnswer(
  writer: Writer,
  found: Found,
  request: Request,
  { signal, onProgress }: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const { plan } = found;
  const search = request.elapsed();
  const range = plan.when && { from: plan.when.from, to: plan.when.to };
  const { outcome, gate } = verdictOn(found, request);
  const toSend = passagesToSend(found, writer.index);

  // A chat model can still decline, so it is spared only what is off the subject.
  const mayWrite = (outcome !== 'nothing' || request.anyway) && toSend.length > 0;
  const server = mayWrite ? await request.findServer?.(signal) : undefined;
  const notices: string[] = [];
  let firstWord: number | undefined;
  function show(soFar: Partial<Answer>): void {
    if (soFar.text) firstWord ??= request.elapsed();
    onProgress({ range, ...soFar });
  }
  async function respond(): Promise<Outcome> {
    if (signal.aborted) return { answer: { ending: 'stopped' }, used: [] };
    const written = server?.model
      ? await writtenAnswer(writer, server.model, request, toSend, { signal, onProgress: show })
      : server?.advice;
    if (typeof written === 'object') return written;
    if (written) notices.push(written);
    if (outcome !== 'answer' && !request.anyway) return { answer: { status: 'not_found', gated: true }, used: [] };
    return quotedAnswer(found, writer.index);
  }

  const { answer, used, prompt, tokens } = await respond();
  function fateOf(candidate: Candidate): Fate {
    if (used.includes(candidate)) return 'used';
    if (!mayWrite || !toSend.includes(candidate)) return 'weak';
    return prompt ? 'over budget' : 'spare';
  }
  const timings = { search, firstWord, total: request.elapsed() };
  const result = {
    range,
    ...answer,
    trace: { ...traceSearch(plan, found.candidates, fateOf), gate, prompt, tokens, timings },
  };
  if (answer.status === 'not_found') {
    if (plan.wantsAll) notices.push(NOT_LISTED);
    return { ...result, ...noAnswer(found, writer.index, outcome !== 'nothing'), notices };
  }
  // A chat model may have answered from another entry than the one that was found to be the newest.
  const newest = found.weighing?.answer[0]?.candidate.passage.path;
  const cited = answer.sentences?.flatMap(({ citations }) => citations)[0]?.path;
  const reading = newest === undefined || cited === newest ? readingOf(found) : {};
  return { ...result, ...reading, notices: [...notices, ...caveatsOn(found, answer)] };
}
