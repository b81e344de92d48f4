// An export is built as a syntax tree and written by remark, so that no text of a note or a question becomes markup.
import type {
  BlockContent,
  FootnoteDefinition,
  List,
  Paragraph,
  PhrasingContent,
  RootContent,
  Table,
  Text,
} from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkStringify from 'remark-stringify';
import { unified } from 'unified';
import { describeWhereabouts, type Answer, type Citation, type Sentence } from '../../shared/answer';
import type { Turn } from '../../shared/chat';
import { basisOf, describeGroup, describeResult, headlineOf } from '../../shared/describe-figure';
import { groupsOf, type Figure, type FigureRow } from '../../shared/figure';
import { noteName } from '../../shared/note-name';
import { chipsOf } from '../../shared/plan-chips';
import { readable } from '../../shared/readable';
import { isWritten, labelOf, SECTION_TITLES, sectionsOf, tableOf, type Section } from '../../shared/report';
import { closestOf, quotesOf, type Closest, type Quote } from './quotes';
import {
  BORROWED,
  CLOSEST,
  formOf,
  itemText,
  NEAREST,
  notFoundLine,
  ONLY_IN,
  openingOf,
  QUOTED,
  READ_AS,
  remarksOn,
  versionLabel,
  warningOn,
} from './wording';
import { writtenTree } from './written-tree';

/** Gives the signs of a sentence's footnotes. */
type Cite = (sentence: Pick<Sentence, 'citations'>) => PhrasingContent[];

const UNFINISHED = 'This answer was still being written.';

const writer = unified()
  .use(remarkStringify, {
    bullet: '-',
    // Editors of notes take these for maths, a highlight and a comment.
    unsafe: [
      { character: '$', inConstruct: 'phrasing' },
      { character: '=', after: '=', inConstruct: 'phrasing' },
      { character: '%', after: '%', inConstruct: 'phrasing' },
    ],
  })
  .use(remarkGfm);

const text = (value: string): Text => ({ type: 'text', value });
const oneLine = (value: string): Text => text(value.replace(/\s+/g, ' ').trim());
const paragraph = (...children: PhrasingContent[]): Paragraph => ({ type: 'paragraph', children });
const aside = (value: string): PhrasingContent => ({ type: 'emphasis', children: [oneLine(value)] });
const asides = (...lines: (string | undefined)[]): Paragraph[] =>
  lines.flatMap((line) => (line ? [paragraph(aside(line))] : []));
const warning = (words: string | undefined): PhrasingContent[] => (words ? [text(' '), aside(`(${words})`)] : []);

function list(items: Paragraph[]): List {
  return {
    type: 'list',
    spread: false,
    children: items.map((item) => ({ type: 'listItem', spread: false, children: [item] })),
  };
}

function nearestBlocks(answer: Answer): BlockContent[] {
  const items = closestOf(answer).map(({ citation, before, line, after }) =>
    paragraph(oneLine(`${noteName(citation.path)}: ${before} ${line} ${after}`)),
  );
  return items.length > 0 ? [...asides(NEAREST), list(items)] : [];
}

function closestBlocks({ citation, label, before, line, after }: Closest, cite: Cite): BlockContent[] {
  const marked: PhrasingContent[] = line ? [{ type: 'strong', children: [oneLine(line)] }] : [];
  const words = [text(before && `${before} `), ...marked, text(after && ` ${after}`)];
  return [
    ...asides(label),
    { type: 'blockquote', children: [paragraph(...words, ...cite({ citations: [citation] }))] },
  ];
}

function quoteBlocks({ label, lines, isBorrowed }: Quote, cite: Cite): BlockContent[] {
  const children = lines.flatMap((line): BlockContent[] => {
    const warned = warning(isBorrowed && line === lines.at(-1) ? BORROWED : undefined);
    const code = line.flatMap((it): BlockContent[] => (it.isCode ? [{ type: 'code', value: it.text }] : []));
    const words = line.flatMap((it, i) => [
      ...(i > 0 ? [text(' ')] : []),
      ...(it.isCode ? [] : [oneLine(it.text)]),
      ...cite(it.sentence),
    ]);
    return [...code, paragraph(...words, ...warned)];
  });
  return [...asides(label), { type: 'blockquote', children }];
}

/** `more` gives the last cell of each row. */
function table<Row extends { cells: string[] }>(
  { columns }: { columns: string[] },
  rows: Row[],
  last: string,
  more: (row: Row) => PhrasingContent[],
): Table {
  const head = [...columns, last].map((name) => [oneLine(name)]);
  const body = rows.map((row) => [...columns.map((_, i) => [oneLine(row.cells[i] ?? '')]), more(row)]);
  return {
    type: 'table',
    children: [head, ...body].map((cells) => ({
      type: 'tableRow',
      children: cells.map((children) => ({ type: 'tableCell', children })),
    })),
  };
}

function writtenBlocks(sentences: Sentence[], cite: Cite): BlockContent[] {
  return writtenTree(sentences, (sentence) => [...cite(sentence), ...warning(warningOn(sentence))]);
}

function sectionBlocks(section: Section, sentences: Sentence[], cite: Cite): BlockContent[] {
  if (isWritten(section)) return writtenBlocks(sentences, cite);
  const items = sentences.map((sentence) =>
    paragraph(oneLine([labelOf(sentence), itemText(sentence)].filter(Boolean).join(': ')), ...cite(sentence)),
  );
  return [{ type: 'heading', depth: 3, children: [text(SECTION_TITLES[section])] }, list(items)];
}

function tableBlocks(sentences: Sentence[], cite: Cite): BlockContent[] {
  const { rows, ...head } = tableOf(sentences);
  const written = sentences.filter(({ section }) => isWritten(section));
  return [...writtenBlocks(written, cite), table(head, rows, 'Source', ({ sentence }) => cite(sentence))];
}

function figureBlocks(figure: Figure, cite: Cite): BlockContent[] {
  const groups = groupsOf(figure).map((it) =>
    paragraph(oneLine(`${describeGroup(it.group, figure.computation)}: ${describeResult(it, figure)}`)),
  );
  const included = figure.rows.filter(({ isCounted }) => isCounted);
  const leftOut = figure.rows.filter(({ isCounted }) => !isCounted);
  const source = ({ citation }: FigureRow): PhrasingContent[] => cite({ citations: [citation] });
  const reason = (row: FigureRow): PhrasingContent[] => [text(row.why ?? 'unticked'), ...source(row)];
  return [
    paragraph({ type: 'strong', children: [oneLine(headlineOf(figure))] }),
    ...asides(basisOf(figure)),
    ...(groups.length > 0 ? [list(groups)] : []),
    ...(included.length > 0 ? [table(figure, included, 'Source', source)] : []),
    ...(leftOut.length > 0 ? [table(figure, leftOut, 'Left out', reason)] : []),
  ];
}

function bodyBlocks(answer: Answer, cite: Cite): BlockContent[] {
  switch (formOf(answer)) {
    case 'figure':
      return answer.figure ? figureBlocks(answer.figure, cite) : [];
    case 'unsure':
      return [
        paragraph(oneLine(answer.text)),
        ...asides(CLOSEST),
        ...closestOf(answer).flatMap((closest) => closestBlocks(closest, cite)),
      ];
    case 'not-found': {
      const line = notFoundLine(answer);
      return [...(line ? [paragraph(oneLine(line))] : []), ...nearestBlocks(answer)];
    }
    case 'written':
      return writtenBlocks(answer.sentences, cite);
    case 'items':
      return [list(answer.sentences.map((sentence) => paragraph(oneLine(itemText(sentence)), ...cite(sentence))))];
    case 'quotes':
      return [...asides(QUOTED), ...quotesOf(answer).flatMap((quote) => quoteBlocks(quote, cite))];
    case 'report':
      return sectionsOf(answer.sentences).flatMap(([section, own]) => sectionBlocks(section, own, cite));
    case 'table':
      return tableBlocks(answer.sentences, cite);
    case 'empty':
      return [];
  }
}

function answerBlocks(answer: Answer, question: string, cite: Cite): BlockContent[] {
  const labels = chipsOf(answer, question).map(({ label }) => label);
  return [
    ...asides(labels.length > 0 ? `${READ_AS}: ${labels.join(' · ')}` : undefined, openingOf(answer)),
    ...bodyBlocks(answer, cite),
    ...asides(...remarksOn(answer), answer.error, answer.ending === 'writing' ? UNFINISHED : undefined),
  ];
}

function turnBlocks(turn: Turn, cite: Cite): BlockContent[] {
  const scope = turn.within.length > 0 ? `${ONLY_IN}: ${turn.within.join(', ')}` : undefined;
  return [
    { type: 'heading', depth: 2, children: [oneLine(turn.question)] },
    ...asides(scope),
    ...answerBlocks(turn.answer, turn.question, cite),
    ...asides(versionLabel(turn)),
  ];
}

function footnoteText(citation: Citation): string {
  const { path, quote } = citation;
  return `${[path, ...describeWhereabouts(citation)].join(', ')}: “${readable(quote) || quote}”`;
}

/** Writes the blocks, then a footnote for each place that they cite. */
function withFootnotes(build: (cite: Cite) => RootContent[]): string {
  const footnotes = new Map<string, FootnoteDefinition>();
  function identifierOf(citation: Citation): string {
    const words = footnoteText(citation);
    const footnote = footnotes.get(words) ?? {
      type: 'footnoteDefinition',
      identifier: String(footnotes.size + 1),
      children: [paragraph(oneLine(words))],
    };
    footnotes.set(words, footnote);
    return footnote.identifier;
  }
  const blocks = build(({ citations }) =>
    Array.from(new Set(citations.map(identifierOf)), (identifier) => ({ type: 'footnoteReference', identifier })),
  );
  return writer.stringify({ type: 'root', children: [...blocks, ...footnotes.values()] });
}

export function answerAsMarkdown(answer: Answer, question: string): string {
  return withFootnotes((cite) => answerBlocks(answer, question, cite));
}

export function rowsAsMarkdown(figure: Figure): string {
  const rows = figure.rows.filter(({ isCounted }) => isCounted);
  return withFootnotes(() => [table(figure, rows, 'Source', ({ citation }) => [oneLine(citation.path)])]);
}

export function chatAsMarkdown(title: string, turns: Turn[]): string {
  return withFootnotes((cite) => [
    { type: 'heading', depth: 1, children: [oneLine(title)] },
    ...turns.flatMap((turn) => turnBlocks(turn, cite)),
  ]);
}
