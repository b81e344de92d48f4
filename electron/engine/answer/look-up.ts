import type { Answer, Hit } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import { noteName } from '../../../shared/note-name';
import type { Call } from '../../../shared/rpc';
import type { Fate } from '../../../shared/trace';
import type { Found } from '../evidence/evidence';
import { toHit, type Candidate } from '../search/candidate';
import type { Searcher } from '../search/searcher';
import { gate } from './gate';
import { contentOf, type Outcome } from './outcome';
import { quoteAnswer } from './quotes';
import type { Request } from './request';
import { strongest } from './select';
import { toSources } from './source';
import { traceSearch } from './trace';
import { writtenAnswer, type Writer } from './written-answer';

const NEAREST = 3;
const NOT_LISTED =
  'This was searched for, not listed. For a full list, ask more plainly, as in “open tasks”, “notes tagged #work” or “what links to <note>”.';

export async function quotedAnswer(searcher: Searcher, found: Found, candidates: Candidate[]): Promise<Outcome> {
  const sources = toSources(candidates, searcher.index);
  const sentences = await quoteAnswer(searcher, found, sources);
  const citations = sentences.flatMap((sentence) => sentence.citations);
  const used = candidates.filter(({ passage }) =>
    citations.some(({ path, start, end }) => path === passage.path && start < passage.end && end > passage.start),
  );
  return { answer: sentences.length > 0 ? contentOf(sentences, sources) : { status: 'not_found' }, used };
}

/** The best passage of each of a few notes, since three rows of one log would show no more than one. */
function nearestOf(candidates: Candidate[]): Hit[] {
  const byNote = Map.groupBy(candidates, ({ passage }) => passage.path);
  const firsts = [...byNote.values()].flatMap(([best]) => best ?? []);
  return [...new Set([...firsts, ...candidates])].slice(0, NEAREST).map(({ passage, score }) => toHit(passage, score));
}

function readingOf({ candidates, sides }: Found): Pick<Answer, 'kind' | 'reading'> {
  if (sides) return { kind: 'comparison' };
  const date = candidates.find(({ need }) => need?.why === 'newest')?.passage.date;
  return date ? { kind: 'latest', reading: `The newest entry found is from ${describeDays(date)}` } : {};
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

/** Answers from the passages that match the question best. */
export async function lookUpAnswer(
  searcher: Searcher,
  writer: Writer,
  found: Found,
  request: Request,
  { signal, onProgress }: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const { plan } = found;
  const search = request.elapsed();
  const range = plan.when && { from: plan.when.from, to: plan.when.to };
  const strong = strongest(found, searcher.index);
  const passes = ({ passed }: { passed: boolean }): boolean => passed || (request.anyway && strong.length > 0);

  // The chat model's bar is the lower, so a question that fails it needs no word with the server.
  const verdicts = gate(searcher, found, request.strictness);
  const server = passes(verdicts.model) ? await request.findServer?.(signal) : undefined;
  const verdict = request.findServer && (!server || server.model) ? verdicts.model : verdicts.quotes;

  const notices: string[] = [];
  let firstWord: number | undefined;
  function show(soFar: Partial<Answer>): void {
    if (soFar.text) firstWord ??= request.elapsed();
    onProgress({ range, ...readingOf(found), ...soFar });
  }
  async function respond(): Promise<Outcome> {
    if (signal.aborted) return { answer: { ending: 'stopped' }, used: [] };
    if (!passes(verdict)) return { answer: { status: 'not_found', gated: true }, used: [] };
    const written = server?.model
      ? await writtenAnswer(writer, server.model, request, strong, { signal, onProgress: show })
      : server?.advice;
    if (typeof written === 'object') return written;
    if (written) notices.push(written);
    return writer.models.first(() => quotedAnswer(searcher, found, strong));
  }

  const { answer, used, prompt, tokens } = await respond();
  function fateOf(candidate: Candidate): Fate {
    if (used.includes(candidate)) return 'used';
    if (!passes(verdict) || !strong.includes(candidate)) return 'weak';
    return prompt ? 'over budget' : 'spare';
  }
  const timings = { search, firstWord, total: request.elapsed() };
  const result = {
    range,
    ...answer,
    trace: { ...traceSearch(plan, found.candidates, fateOf), gate: verdict, prompt, tokens, timings },
  };
  if (answer.status !== 'not_found')
    return { ...result, ...readingOf(found), notices: [...notices, ...caveatsOn(found, answer)] };
  if (plan.wantsAll) notices.push(NOT_LISTED);
  return { ...result, text: 'That is not in your notes.', notices, nearest: nearestOf(found.candidates) };
}
