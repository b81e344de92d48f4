import { emptyAnswer, type Answer } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import { counted } from '../../../shared/describe-work';
import type { Call } from '../../../shared/rpc';
import { freshly } from '../sync/fresh';
import type { Listing } from '../lists/listing';
import { readList } from '../lists/read-list';
import { understand, type Query, type Question } from '../question/understand';
import { readWhole, type WholeNotes } from '../search/whole-notes';
import type { NoteIndex } from '../store/note-index';
import { listAnswer } from '../answer/list-answer';
import { lookUp, type AskContext } from '../answer/look-up';
import { openingsOf } from '../answer/openings';
import { writeSummary } from '../answer/summary';
import { traceOfPlan } from '../answer/trace';

/** With neither a listing nor whole notes, the question is a lookup. */
interface Plan {
  query: Query;
  listing?: Listing;
  whole?: WholeNotes;
}

// About a year of a diary, and hours of a CPU's time for a chat model.
const MAX_SUMMARISED = 2000;

export function planFor(question: Question, index: NoteIndex): Plan {
  return index.snapshot(() => {
    const query = understand(question, index);
    const listing = readList(query, index);
    return { query, listing, whole: listing ? undefined : readWhole(query, index) };
  });
}

async function summarise(
  context: AskContext,
  params: Params<'ask'>,
  { passages }: WholeNotes,
  call: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const server = params.quotes ? undefined : await context.probe(params.model, call.signal);
  if (call.signal.aborted) return { ending: 'stopped' };
  const written = server?.model ? await writeSummary(context, server.model, params, passages, call) : server?.advice;
  if (typeof written === 'object' && written.answer.status !== 'not_found') return written.answer;
  const notices = ['These are opening lines, not a summary.', ...(typeof written === 'string' ? [written] : [])];
  return { ...openingsOf(context.library.index, passages), notices };
}

async function answerFor(context: AskContext, params: Params<'ask'>, call: Call<Answer>): Promise<Answer> {
  const { library } = context;
  const askedAt = performance.now();
  const elapsed = (): number => Math.round(performance.now() - askedAt);
  await library.catchUp();
  const { result, stale } = await freshly(
    library,
    () => planFor(params, library.index),
    ({ listing, whole }) => library.stale((listing?.items ?? whole?.passages ?? []).map(({ path }) => path)),
  );
  const { query, listing, whole } = result;
  const isFresh = ({ path }: { path: string }): boolean => !stale.has(path);
  const unread =
    library.isReading() || stale.size > 0
      ? ['Some notes have not been read yet, so this may be incomplete.', ...library.notices()]
      : [];
  const finished = (answer: Partial<Answer>): Answer => ({
    ...emptyAnswer(),
    ending: 'complete',
    trace: traceOfPlan(query, elapsed()),
    ...answer,
    notices: [...unread, ...(answer.notices ?? [])],
  });

  if (listing && !(params.anyway && listing.items.length === 0))
    return finished(listAnswer(library.index, { ...listing, items: listing.items.filter(isFresh) }));
  const passages = whole?.passages.filter(isFresh) ?? [];
  if (!whole || passages.length === 0) return lookUp(context, params, { query, elapsed }, call);
  const base = { kind: 'summary', reading: whole.reading, range: whole.range } as const;
  const onProgress = (soFar: Partial<Answer>): void => call.onProgress({ ...emptyAnswer(), ...base, ...soFar });
  const summary = await summarise(
    context,
    params,
    { ...whole, passages: passages.slice(0, MAX_SUMMARISED) },
    { ...call, onProgress },
  );
  const cut =
    passages.length > MAX_SUMMARISED
      ? [
          `Only the first ${MAX_SUMMARISED.toLocaleString('en')} of ${counted(passages.length, 'passage')} were read. Ask about less at once.`,
        ]
      : [];
  return finished({ ...base, ...summary, notices: [...cut, ...(summary.notices ?? [])] });
}

function withReading(answer: Answer): Answer {
  const { reading, text } = answer;
  if (!reading || (text === '' && answer.ending === 'writing')) return answer;
  return { ...answer, text: text ? `${reading}:\n\n${text}` : `${reading}.` };
}

/** From a question to an answer with checked citations. */
export async function ask(context: AskContext, params: Params<'ask'>, call: Call<Answer>): Promise<Answer> {
  return withReading(
    await answerFor(context, params, { ...call, onProgress: (soFar) => call.onProgress(withReading(soFar)) }),
  );
}
