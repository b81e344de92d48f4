import { emptyAnswer, type Answer } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import type { Call } from '../../../shared/rpc';
import { freshly } from '../library/fresh';
import type { Listing } from '../lists/listing';
import { readList } from '../lists/read-list';
import { understand, type Question } from '../search/understand';
import { readWhole, type WholeNotes } from '../search/whole-notes';
import type { NoteIndex } from '../store/note-index';
import { listAnswer } from './list-answer';
import { lookUp, type AskContext } from './look-up';
import { openingsOf, writeSummary } from './summary';

/** With neither a listing nor whole notes, the question is a lookup. */
interface Plan {
  listing?: Listing;
  whole?: WholeNotes;
}

export function planFor(question: Question, index: NoteIndex): Plan {
  return index.snapshot(() => {
    const query = understand(question, index);
    const listing = readList(query, index);
    return { listing, whole: listing ? undefined : readWhole(query, index) };
  });
}

async function summarise(
  context: AskContext,
  params: Params<'ask'>,
  { passages }: WholeNotes,
  call: Call<Partial<Answer>>,
): Promise<Partial<Answer>> {
  const server = params.quotes ? undefined : await context.probe(params.model, call.signal);
  const written = server?.model ? await writeSummary(context, server.model, params, passages, call) : server?.advice;
  if (typeof written === 'object' && written.answer.status !== 'not_found') return written.answer;
  const notices = ['These are opening lines, not a summary.', ...(typeof written === 'string' ? [written] : [])];
  return { ...openingsOf(context.library.index, passages), notices };
}

async function answerFor(context: AskContext, params: Params<'ask'>, call: Call<Answer>): Promise<Answer> {
  const { library } = context;
  await library.catchUp();
  const { result, stale } = await freshly(
    library,
    () => planFor(params, library.index),
    ({ listing, whole }) => (listing?.items ?? whole?.passages ?? []).map(({ path }) => path),
  );
  const { listing, whole } = result;
  const isFresh = ({ path }: { path: string }): boolean => !stale.has(path);
  const unread =
    library.isReading() || stale.size > 0 ? ['Some notes have not been read yet, so this may be incomplete.'] : [];
  const finished = (answer: Partial<Answer>): Answer => ({
    ...emptyAnswer(),
    ending: 'complete',
    ...answer,
    notices: [...unread, ...(answer.notices ?? [])],
  });

  if (listing) return finished(listAnswer(library.index, { ...listing, items: listing.items.filter(isFresh) }));
  const passages = whole?.passages.filter(isFresh) ?? [];
  if (!whole || passages.length === 0) return lookUp(context, params, call);
  const base = { kind: 'summary', reading: whole.reading, range: whole.range } as const;
  const onProgress = (soFar: Partial<Answer>): void => call.onProgress({ ...emptyAnswer(), ...base, ...soFar });
  return finished({ ...base, ...(await summarise(context, params, { ...whole, passages }, { ...call, onProgress })) });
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
