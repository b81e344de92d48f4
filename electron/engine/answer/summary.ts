import type { Answer, Sentence, Span } from '../../../shared/answer';
import type { Call } from '../../../shared/rpc';
import type { ChatModel } from '../models/chat/chat-model';
import { unranked, type Candidate } from '../search/candidate';
import type { StoredPassage } from '../store/passage-store';
import { openingLines } from './openings';
import type { Outcome } from './outcome';
import type { Asking } from './prompt';
import { cite } from './source';
import { writtenAnswer, type Writer } from './written-answer';

// More than any prompt holds. Fitting tries each, so the rest need not be offered.
const OFFERED = 80;
// What a round passes on of what it read, so that the rounds come to an end.
const KEPT_SHARE = 0.4;

const lengthOf = (candidates: Candidate[]): number =>
  candidates.reduce((sum, { passage }) => sum + passage.text.length, 0);

const idOf = ({ passage }: Candidate): string => `${passage.folder}:${passage.id}`;

/** The sentences of the notes that a part's summary stands on. If it cited none, each passage's first. */
function excerptsOf({ toSources }: Writer, read: Candidate[], sentences: Sentence[]): Candidate[] {
  const part = (passage: StoredPassage, { start, end }: Span): Candidate => {
    const span = { start: Math.max(start, passage.start), end: Math.min(end, passage.end) };
    return unranked({
      ...passage,
      ...span,
      text: passage.text.slice(span.start - passage.start, span.end - passage.start),
    });
  };
  const citations = sentences.flatMap((sentence) => (sentence.support === 'unsupported' ? [] : sentence.citations));
  const cited = citations.flatMap((citation) =>
    read
      .filter(
        ({ passage }) =>
          passage.folder === citation.folder &&
          passage.path === citation.path &&
          passage.start <= citation.start &&
          citation.start < passage.end,
      )
      .slice(0, 1)
      .map(({ passage }) => part(passage, citation)),
  );
  const openings = (): Candidate[] =>
    read.flatMap((candidate) =>
      toSources([candidate]).flatMap((source) =>
        openingLines(source)
          .slice(0, 1)
          .map((line) => part(candidate.passage, cite(source, line))),
      ),
    );
  const distinct = new Map(
    (cited.length > 0 ? cited : openings()).map((it) => [`${idOf(it)}:${it.passage.start}`, it]),
  );
  const kept: Candidate[] = [];
  for (const excerpt of distinct.values()) {
    if (kept.length === 0 || lengthOf([...kept, excerpt]) <= lengthOf(read) * KEPT_SHARE) kept.push(excerpt);
  }
  const orderOf = (excerpt: Candidate): number => read.findIndex((it) => idOf(it) === idOf(excerpt));
  return kept.sort((a, b) => orderOf(a) - orderOf(b) || a.passage.start - b.passage.start);
}

/**
 * Has the chat model read the passages in order. What does not fit one prompt is summarised part by part, and the next
 * round reads the sentences that those summaries cite. So the last round, too, cites and is checked against the notes.
 */
export async function writeSummary(
  writer: Writer,
  model: ChatModel,
  asking: Omit<Asking, 'history'>,
  passages: StoredPassage[],
  { signal, onProgress }: Call<Partial<Answer>>,
): Promise<Outcome | string> {
  let toRead = passages.map((passage) => unranked(passage));
  for (let round = 1; ; round++) {
    const kept: Candidate[] = [];
    for (let left = toRead; left.length > 0;) {
      const progress = { round, share: 1 - lengthOf(left) / lengthOf(toRead) };
      const isLast = (used: Candidate[]): boolean => used.length === toRead.length;
      const outcome = await writtenAnswer(writer, model, { ...asking, history: [] }, left.slice(0, OFFERED), {
        signal,
        onProgress: (soFar, used) => onProgress(isLast(used) ? soFar : { mode: 'model', model: model.name, progress }),
      });
      if (typeof outcome === 'string' || isLast(outcome.used)) return outcome;
      const { ending, error, sentences = [] } = outcome.answer;
      if (ending === 'stopped' || ending === 'failed')
        return { answer: { mode: 'model', model: model.name, ending, error }, used: [] };
      kept.push(...excerptsOf(writer, outcome.used, sentences));
      left = left.filter((candidate) => !outcome.used.includes(candidate));
    }
    if (kept.length === 0 || lengthOf(kept) >= lengthOf(toRead))
      return `${model.name} cannot read enough at once for a summary.`;
    toRead = kept;
  }
}
