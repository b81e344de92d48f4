// Has a chat model write a report's opening, or a draft, from the report's own lines.
import type { Answer, Sentence } from '../../../../shared/answer';
import { isCounted } from '../../../../shared/report';
import type { Call } from '../../../../shared/rpc';
import type { Findings } from '../../evidence/across-folders';
import type { Report } from '../../evidence/evidence';
import type { ChatModel } from '../../models/chat/chat-model';
import type { StoredPassage } from '../../store/passage-store';
import { slice } from '../../text/spans';
import type { Request } from '../request';
import { joined } from '../several-folders';
import { writeSummary } from '../summary';
import type { Writer } from '../written-answer';
import { chosenLines, inDayOrder, linesIn, type Told } from './quoted-report';

/** A line as a passage of its own, so that the model is given nothing that the report leaves out. */
function excerptOf({ passage, folder, start, end, above }: Told): StoredPassage {
  const text = slice(passage.text, { start: start - passage.start, end: end - passage.start });
  return { ...passage, folder, start, end, text, context: above.join(' > ') };
}

/** A review reads every event, part by part if need be. Lines of figures are ours, and are no text of a note. */
function toRead(findings: Findings<Report>): StoredPassage[] {
  const isReview = findings[0].plan.intent === 'summarise';
  const shown = chosenLines(findings).lines;
  const lines = isReview ? [...inDayOrder(linesIn(findings, 'timeline')), ...linesIn(findings, 'notes')] : shown;
  const quoted = lines.filter(({ section, outdated }) => !outdated && !isCounted(section));
  const distinct = new Map(quoted.map((line) => [`${line.folder}:${line.passage.id}:${line.start}`, line]));
  return [...distinct.values()].map(excerptOf);
}

/** Gives the reason instead if the model wrote nothing. The quotes are shown from the start, and kept if it is stopped. */
export async function writtenReport(
  writer: Writer,
  model: ChatModel,
  request: Request,
  findings: Findings<Report>,
  quoted: Partial<Answer>,
  { signal, onProgress }: Call<Partial<Answer>>,
): Promise<Partial<Answer> | string | undefined> {
  const task = findings[0].plan.intent === 'draft' ? 'draft' : 'summary';
  const passages = toRead(findings);
  if (passages.length === 0) return undefined;

  function withQuotes(written: Partial<Answer>): Partial<Answer> {
    const sentences = (written.sentences ?? []).map((sentence): Sentence => ({ ...sentence, section: task }));
    const { text: _text, sources: _sources, ...state } = written;
    if (sentences.length === 0) return { ...quoted, ...state, sentences: quoted.sentences };
    if (task === 'draft') {
      const draft = sentences.map(({ lead, text }) => lead + text).join('');
      return { ...quoted, ...written, sentences, draft };
    }
    return { ...quoted, ...written, ...joined([{ answer: { ...written, sentences } }, { answer: quoted }], '\n\n') };
  }

  // A terminal prints `text` as it grows, so that holds the quotes only once the model's part is whole.
  const show = (soFar: Partial<Answer>): void => onProgress({ ...withQuotes(soFar), text: soFar.text ?? '' });
  show({ mode: 'model', model: model.name });
  const outcome = await writeSummary(writer, model, { ...request, task }, passages, { signal, onProgress: show });
  if (typeof outcome === 'string') return outcome;
  if (outcome.answer.status === 'not_found') return `${model.name} made nothing of these lines.`;
  const answer = withQuotes(outcome.answer);
  return outcome.answer.sentences?.length ? answer : { ...answer, mode: 'quotes', model: undefined };
}
