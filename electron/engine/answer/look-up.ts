import type { Answer } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import { noteName } from '../../../shared/note-name';
import type { Call } from '../../../shared/rpc';
import type { Fate } from '../../../shared/trace';
import type { Finding, Findings } from '../evidence/across-folders';
import type { Found } from '../evidence/evidence';
import type { Candidate } from '../search/candidate';
import { noAnswer } from './no-answer';
import type { Outcome } from './outcome';
import { quotedAnswer } from './quotes/quotes';
import type { Request } from './request';
import { passagesToSend } from './select';
import { candidatesIn, inTurns, joined } from './several-folders';
import { traceSearch } from './trace';
import { verdictOn } from './verdict';
import { writtenAnswer, type Writer } from './written-answer';

const OUTCOMES = ['answer', 'unsure', 'nothing'];
const NOT_LISTED =
  'This was searched for, not listed or counted. Ask more plainly, as in “open tasks”, “notes tagged #work” or “total spent on fuel in May”.';

function readingOf({ plan, weighing }: Found): Pick<Answer, 'kind' | 'reading'> {
  if (!weighing) return { kind: 'comparison' };
  const date = weighing.answer[0]?.candidate.passage.date;
  const isLatest = date && (plan.newest === 'asked' || weighing.earlier.length > 0);
  return isLatest ? { kind: 'latest', reading: `The newest entry found is from ${describeDays(date)}` } : {};
}

function caveatsOn(findings: Findings<Found>, { sentences = [] }: Partial<Answer>): string[] {
  const { plan } = findings[0].evidence;
  const sides = Map.groupBy(
    findings.flatMap(({ evidence }) => evidence.sides ?? []),
    ({ name }) => name,
  );
  const citations = plan.isAboutSelf ? sentences.flatMap((sentence) => sentence.citations) : [];
  const borrowed = new Set(citations.filter((it) => it.borrowed).map(({ path }) => noteName(path)));
  return [
    ...[...sides].flatMap(([name, searches]) =>
      searches.some(({ candidates }) => candidates.length > 0) ? [] : `Nothing was found about “${name}”.`,
    ),
    ...[...borrowed].map((name) => `What is cited from “${name}” is someone else's words.`),
    ...(plan.wantsAll ? ['This comes from the best-matching passages, so it may be incomplete.'] : []),
  ];
}

/** The folders that answer come first, then those that come close. Where a fact has changed, the newest answer leads. */
function byOutcome(findings: Findings<Found>, request: Request): Findings<Found> {
  const rankOf = ({ evidence }: Finding<Found>): number => OUTCOMES.indexOf(verdictOn(evidence, request).outcome);
  function dayOf(finding: Finding<Found>): string {
    const { plan, weighing } = finding.evidence;
    return (plan.newest && rankOf(finding) === 0 && weighing?.answer[0]?.candidate.passage.date?.to) || '';
  }
  const newestFirst = (a: Finding<Found>, b: Finding<Found>): number =>
    dayOf(a) && dayOf(b) ? dayOf(b).localeCompare(dayOf(a)) : 0;
  return findings.toSorted((a, b) => rankOf(a) - rankOf(b) || newestFirst(a, b)) as Findings<Found>;
}

/** Each folder that answers is quoted. */
function quotesFrom([lead, ...others]: Findings<Found>, request: Request): Outcome {
  const answering = [lead, ...others.filter(({ evidence }) => verdictOn(evidence, request).outcome === 'answer')];
  const quoted = answering.map(({ folder, evidence, index }) => ({ folder, ...quotedAnswer(evidence, index) }));
  const content = joined(quoted, '\n\n');
  const used = quoted.flatMap(({ folder, used: own }) => candidatesIn(folder, own));
  return { answer: content.sentences.length > 0 ? content : { status: 'not_found' }, used };
}

/** Answers from the passages that match the question best, or says why not. */
export async function lookUpAnswer(
  writer: Writer,
  unsorted: Findings<Found>,
  request: Request,
  { signal, onProgress }: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const findings = byOutcome(unsorted, request);
  const [{ evidence: found, folder: leadFolder }] = findings;
  const { plan } = found;
  const search = request.elapsed();
  const range = plan.when && { from: plan.when.from, to: plan.when.to };
  const { outcome, gate } = verdictOn(found, request);
  const related = findings.filter(
    ({ evidence }) => evidence === found || verdictOn(evidence, request).outcome !== 'nothing',
  );
  const toSend = inTurns(
    related.map(({ folder, evidence, index }) => candidatesIn(folder, passagesToSend(evidence, index))),
  );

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
    return quotesFrom(findings, request);
  }

  const { answer, used, prompt, tokens } = await respond();
  function fateOf(candidate: Candidate): Fate {
    const isIt = ({ passage }: Candidate): boolean =>
      passage.id === candidate.passage.id && passage.folder === leadFolder;
    if (used.some(isIt)) return 'used';
    if (!mayWrite || !toSend.some(isIt)) return 'weak';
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
    return { ...result, ...noAnswer(findings, outcome !== 'nothing'), notices };
  }
  // A chat model may have answered from another entry than the one that was found to be the newest.
  const newest = found.weighing?.answer[0]?.candidate.passage.path;
  const cited = answer.sentences?.flatMap(({ citations }) => citations)[0]?.path;
  const reading = newest === undefined || cited === newest ? readingOf(found) : {};
  return { ...result, ...reading, notices: [...notices, ...caveatsOn(findings, answer)] };
}
