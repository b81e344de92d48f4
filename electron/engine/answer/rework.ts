// "Shorter", "more detail" and "as a table", as far as they can be done without a chat model.
import type { Answer, Sentence } from '../../../shared/answer';
import { counted } from '../../../shared/describe-work';
import type { Plan } from '../../../shared/plan';
import { readable } from '../../../shared/readable';
import { isReport, isWritten, tableOf } from '../../../shared/report';
import { quotable } from './check/evidence';
import { contentOf } from './outcome';
import { cite, type Source } from './source';

const NEEDS_MODEL = 'It takes a chat model to put this in other words, so it stands as your notes have it.';
const NOT_REWORDED = 'Lists and figures are never put in other words, so that nothing is lost from them.';
const SHORT_SHARE = 1 / 3;

/** "Shorter" undoes "more detail", and the other way round. */
export function lengthOf({ rework }: Plan): 'short' | 'usual' | 'full' {
  const last = rework?.forms.findLast((form) => form === 'shorten' || form === 'expand');
  return last ? ({ shorten: 'short', expand: 'full' } as const)[last] : 'usual';
}

export const needsModel = ({ rework }: Plan): boolean => rework?.forms.includes('reword') ?? false;

function shortened({ sentences = [], sources = [], notices = [] }: Partial<Answer>): Partial<Answer> {
  const kept = sentences.slice(0, Math.ceil(sentences.length * SHORT_SHARE));
  const more = sentences.length - kept.length;
  const notice = more > 0 ? `Left out: ${counted(more, 'more line')}.` : 'It is one line already.';
  return { ...contentOf(kept, sources), notices: [...notices, notice] };
}

/** Every line of the passages that were quoted from. */
function inFull({ sentences = [], sources = [], kind }: Partial<Answer>): Partial<Answer> {
  const citations = sentences.flatMap((sentence) => sentence.citations);
  const lines = sources.flatMap((hit) => {
    const cited = citations.find(({ n }) => n === hit.n);
    if (!cited) return [];
    const source: Source = { ...hit, context: '', date: '', alsoIn: [], days: cited.date };
    return quotable(source).map((line) => ({ ...cite(source, line), borrowed: cited.borrowed }));
  });
  const leadOf = (i: number): string => {
    if (kind === 'summary') return i > 0 ? '\n- ' : '- ';
    return i === 0 ? '' : lines[i - 1]?.n === lines[i]?.n ? '\n' : '\n\n';
  };
  const all = lines.map((citation, i): Sentence => ({
    lead: leadOf(i),
    text: readable(citation.quote),
    support: 'supported',
    citations: [citation],
  }));
  return all.length > 0 ? contentOf(all, sources) : {};
}

/** What a model wrote stays above the table. */
function tabulated({ sentences = [] }: Partial<Answer>): Partial<Answer> {
  const cell = (text: string): string => text.replace(/\s+/g, ' ').replaceAll('|', '\\|');
  const { columns, rows } = tableOf(sentences);
  const marks = ({ citations }: Sentence): string => citations.map(({ n }) => `[${n}]`).join('');
  const lines = [
    [...columns, 'Source'],
    [...columns, ''].map(() => '---'),
    ...rows.map(({ cells, sentence }) => [...cells.map(cell), marks(sentence)]),
  ];
  const written = contentOf(
    sentences.filter(({ section }) => isWritten(section)),
    [],
  );
  const table = lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
  return { layout: 'table', text: [written.text, table].filter(Boolean).join('\n\n') };
}

/** A chat model has been told the wish, and a report has chosen its own length. This does the rest. */
export function inWishedForm(answer: Partial<Answer>, plan: Plan): Partial<Answer> {
  const { rework } = plan;
  const { mode, kind, figure, draft, sentences = [] } = answer;
  const isAllWritten = mode === 'model' && (!isReport(sentences) || draft !== undefined);
  if (!rework || sentences.length === 0 || isAllWritten) return answer;

  const isWhole = kind === 'list' || figure !== undefined;
  const unmet = needsModel(plan) && mode !== 'model' ? [isWhole ? NOT_REWORDED : NEEDS_MODEL] : [];
  const told = { ...answer, notices: [...(answer.notices ?? []), ...unmet] };
  // A figure is one line over a table of all its rows, which is as short, as full and as tabular as it gets.
  if (figure) return told;

  const length = isReport(sentences) ? 'usual' : lengthOf(plan);
  const resized = {
    ...told,
    ...(length === 'short' && shortened(told)),
    ...(length === 'full' && !isWhole && inFull(told)),
  };
  return rework.forms.includes('tabulate') ? { ...resized, ...tabulated(resized) } : resized;
}
