import { describeWhereabouts, type Answer, type Hit, type Sentence, type Whereabouts } from '../../../shared/answer';
import type { IndexReport } from '../../../shared/contract/folders';
import { describeDays } from '../../../shared/describe-days';
import { describeRow } from '../../../shared/describe-figure';
import { byKind, counted } from '../../../shared/describe-work';
import type { Figure } from '../../../shared/figure';
import { isWritten } from '../../../shared/report';
import { CANDIDATE_COLUMNS, candidateCells, traceFacts, type Trace } from '../../../shared/trace';
import { oneLine, print, printable, printTable } from './terminal';

const SNIPPET_CHARS = 300;

function snippet(text: string): string {
  const line = oneLine(text);
  return line.length > SNIPPET_CHARS ? `${line.slice(0, SNIPPET_CHARS).toWellFormed()}…` : line;
}

const placeOf = (place: Whereabouts & { path: string }): string =>
  oneLine([place.path, ...describeWhereabouts(place)].join(', '));

export function printReport({ notes, passages, embedded, problems, skipped }: IndexReport): void {
  print(`${counted(notes, 'note')}, ${counted(passages, 'passage')}, ${embedded.toLocaleString('en')} newly embedded.`);
  if (problems.length > 0) print(`\nSkipped ${counted(problems.length, 'file')}:`);
  for (const { path, reason } of problems) print(`  ${oneLine(path)}: ${oneLine(reason)}`);
  if (skipped.length > 0) print(`\n${counted(skipped.length, 'other file')} not read, which --json lists:`);
  for (const [kind, files] of byKind(skipped)) print(`  ${kind}: ${files.length.toLocaleString('en')}`);
}

export function printHits(hits: Hit[]): void {
  const entries = hits.map((hit, i) => `${i + 1}. ${placeOf(hit)} (${hit.score.toFixed(2)})\n   ${snippet(hit.text)}`);
  print(entries.join('\n\n') || 'Nothing found.');
}

/** A snippet is short, so it starts where the answer is likeliest to be. */
function fromClosestLine(hit: Hit): Hit {
  return { ...hit, text: hit.text.slice((hit.line ?? hit).start - hit.start) };
}

function printLeftOut(figure: Figure): void {
  const rows = figure.rows.filter(({ isCounted }) => !isCounted);
  const lines = rows.map((row) => `- ${snippet(describeRow(row, figure))} (${placeOf(row.citation)}): ${row.why}`);
  if (lines.length > 0) print(`\nLeft out:\n${lines.join('\n')}`);
}

/** A report has the notes' own lines under what a model wrote. */
const isQuoted = ({ section }: Sentence): boolean => section !== undefined && !isWritten(section);

function printNotes({ mode, sentences, nearest, range, reading, unsure, gated, figure }: Answer): void {
  if (range && !reading) print(`\n(Looking at ${describeDays(range)}.)`);
  const citations = sentences.flatMap((sentence) =>
    sentence.citations.map((citation) => ({ ...citation, isReworded: mode === 'model' && !isQuoted(sentence) })),
  );
  const lines = citations
    .sort((a, b) => a.n - b.n)
    .map(
      ({ n, quote, isReworded, ...place }) => `[${n}] ${placeOf(place)}${isReworded ? `: "${snippet(quote)}"` : ''}`,
    );
  if (lines.length > 0) print(`\n${[...new Set(lines)].join('\n')}`);
  for (const { text, support, reason } of sentences) {
    if (support === 'unsupported') print(`\nCheck this: "${snippet(text)}" ${reason ?? ''}`);
  }
  if (figure) printLeftOut(figure);
  if (figure || nearest.length === 0) return;
  print(unsure ? '\nThese come closest:\n' : '\nThe nearest passages:\n');
  printHits(unsure ? nearest.map(fromClosestLine) : nearest);
  if (gated) print('\nAdd --anyway to answer from them all the same.');
}

/** Prints an answer a sentence at a time as it is written, and its sources at the end. */
export function answerPrinter(): (answer: Answer) => void {
  let printed = '';
  return (answer) => {
    const isWriting = answer.ending === 'writing';
    const { text, sentences } = answer;
    // The last sentence may still change, and the one before it may still gain a citation.
    const settled = isWriting
      ? text.slice(0, Math.max(0, text.lastIndexOf(sentences.findLast((it) => !isQuoted(it))?.text ?? text))).trimEnd()
      : text;
    if (settled.startsWith(printed)) {
      if (!isWriting && answer.mode === 'quotes' && !answer.reading && sentences.length > 0)
        print('Quoted from your notes:\n');
      process.stdout.write(printable(settled.slice(printed.length)));
      printed = settled;
    } else if (!isWriting) process.stdout.write(printable(`\n\n${text}`));
    if (isWriting) return;
    print(answer.ending === 'too-long' ? '\n(The answer reached its length limit.)' : '');
    printNotes(answer);
  };
}

export function printTrace(trace: Trace): void {
  print('\nHow this was found:\n');
  printTable(traceFacts(trace));
  print('');
  printTable([CANDIDATE_COLUMNS, ...trace.candidates.map(candidateCells)]);
  for (const { role, content } of trace.prompt ?? []) print(`\n${role}:\n${content}`);
}
