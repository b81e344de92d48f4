import type { z } from 'zod';
import type { Answer } from '../../../shared/answer';
import { questionSchema } from '../../../shared/contract/questions';
import { FootnoteError } from '../../../shared/errors';
import { validate } from '../../../shared/validate';
import { readJsonLines } from './json-lines';
import { answerPrinter, printHits, printReport, printTrace } from './output';
import { printable, printJson, warn } from './terminal';
import { tellOfWaiting } from './waiting';
import { withFolder, type OpenFolder } from './with-folder';

interface Options {
  json?: boolean;
  now?: number;
  within?: string[];
  also?: string[];
}
type Question = z.output<typeof questionSchema>;

function fail(message: string): void {
  warn(message);
  process.exitCode = 1;
}

/** Runs the one question given, or for `-` each one on standard input. */
async function forEachQuestion(
  path: string,
  query: string,
  options: Options,
  work: (open: OpenFolder, question: Question & { within: string[] }, json: boolean) => Promise<void>,
): Promise<void> {
  const single = query === '-' ? undefined : validate(questionSchema, { question: query });
  await withFolder(
    path,
    async (open) => {
      const within = await open.call('resolveWithin', { folder: open.folder, also: open.also, within: options.within });
      if (single) return work(open, { ...single, within }, options.json ?? false);
      for await (const line of readJsonLines(process.stdin, questionSchema)) {
        if (line instanceof FootnoteError) {
          // One result a line, so that results stay in step with their questions.
          printJson({ error: line.message });
          fail(line.message);
        } else await work(open, { ...line, within }, true);
      }
    },
    { also: options.also },
  );
}

export function indexCommand(path: string, { json }: Options): Promise<void> {
  function show({ report }: OpenFolder): void {
    const { notes, passages, embedded, problems, skipped } = report;
    if (json) printJson({ notes, passages, embedded, problems, skipped });
    else printReport(report);
  }
  return withFolder(path, show, { onlyIndexes: true });
}

export function searchCommand(path: string, query: string, options: Options & { limit: number }): Promise<void> {
  return forEachQuestion(path, query, options, async ({ call, folder, also, report, asGiven }, question, json) => {
    const result = asGiven(await call('search', { folder, ...options, ...question, also }));
    if (json) printJson({ ...result, notices: report.notices.length > 0 ? report.notices : undefined });
    else printHits(result.hits);
  });
}

export function askCommand(
  path: string,
  query: string,
  options: Options & { model?: string; quotes?: boolean; anyway?: boolean; explain?: boolean },
): Promise<void> {
  const warned = new Set<string>();
  return forEachQuestion(path, query, options, async ({ call, folder, also, report, asGiven }, question, json) => {
    const show = json ? undefined : answerPrinter();
    const waiting = tellOfWaiting();
    function onProgress(soFar: Answer): void {
      waiting.update(soFar);
      show?.(soFar);
    }
    const asked = await call('ask', { folder, ...options, ...question, also }, { onProgress }).finally(waiting.stop);
    const { trace, ...answer } = asGiven({ ...asked, plans: undefined });
    if (show) show(answer);
    else printJson(options.explain ? { ...answer, trace } : answer);
    if (show && options.explain && trace) printTrace(trace);
    for (const notice of answer.notices) {
      if (!report.notices.includes(notice) && !warned.has(notice)) warn(notice);
      warned.add(notice);
    }
    if (answer.error) fail(answer.error);
  });
}

export function readCommand(path: string, note: string): Promise<void> {
  return withFolder(path, async ({ call, folder }) => {
    const { text } = await call('readNote', { folder, path: note });
    // A program gets exactly the text, since offsets point into it.
    process.stdout.write(process.stdout.isTTY ? printable(text) : text);
  });
}

export function relatedCommand(path: string, note: string, { json }: Options): Promise<void> {
  return withFolder(path, async ({ call, folder }) => {
    const hits = await call('related', { folder, path: note });
    if (json) printJson({ hits });
    else printHits(hits);
  });
}
