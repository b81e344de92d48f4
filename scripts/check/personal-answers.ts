// Answers on and off the subject, made from a set of personal notes with labelled questions.
import fs from 'node:fs';
import path from 'node:path';
import type { Sentence } from '../../shared/answer';
import { noteName } from '../../shared/note-name';
import { linesOf, type Line } from '../../electron/engine/answer/check/evidence';
import { cite, type Source } from '../../electron/engine/answer/source';
import { sourceOf } from '../../electron/engine/app/evaluation/evaluate-checks';
import { claimKeys, keysIn, shareHeld } from '../../electron/engine/text/claim-keys';
import { readJsonLines } from '../../test/eval/workbench';

export interface Answered {
  question: string;
  sentence: Sentence;
  source: Source;
  isOnSubject: boolean;
}

// A chat model is given a passage, which is about this many lines on either side of the answer.
const LINES_AROUND = 3;

function linesIn(folder: string): Line[] {
  const files = fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(?:md|txt)$/.test(file));
  return files.toSorted().flatMap((file) => {
    const text = fs.readFileSync(path.join(folder, file), 'utf8');
    const notePath = file.replaceAll(path.sep, '/');
    return linesOf({ ...sourceOf(text), path: notePath, context: noteName(notePath) });
  });
}

function passageAround(line: Line, lines: Line[]): Source {
  const at = lines.indexOf(line);
  const near = lines.slice(Math.max(0, at - LINES_AROUND), at + LINES_AROUND + 1);
  const own = near.filter(({ source }) => source === line.source);
  const [start, end] = [own[0].start, own.at(-1).end];
  return { ...line.source, start, end, text: line.source.text.slice(start, end) };
}

/** A fact is answered with its labelled line. What is not there is answered with the line that shares most words. */
export function personalAnswers(notesFolder: string, questionsFile: string): Answered[] {
  const lines = linesIn(notesFolder);
  const keys = new Map(lines.map((line) => [line, keysIn(`${line.source.path} ${line.text}`)]));
  const labelled = readJsonLines(questionsFile).filter(({ group }) => group === 'fact' || group === 'not there');
  return labelled.flatMap(({ question, group, answers, evidence }) => {
    const isOnSubject = group === 'fact';
    const holdsAnswer = ({ source, text }: Line): boolean =>
      evidence.some((note) => note.path === source.path) &&
      answers.some((answer) => text.toLowerCase().includes(answer.toLowerCase()));
    const asked = claimKeys(question);
    const share = (line: Line): number => shareHeld(asked, keys.get(line));
    const [line] = (isOnSubject ? lines.filter(holdsAnswer) : lines).toSorted((a, b) => share(b) - share(a));
    if (!line) return [];
    const sentence: Sentence = {
      lead: '',
      text: line.text,
      support: 'supported',
      citations: [cite(line.source, line)],
    };
    return { question, sentence, source: passageAround(line, lines), isOnSubject };
  });
}
