// The labelled diary lines, as the model of events sees them.
import path from 'node:path';
import { holdingTest, type Held } from '../../electron/engine/evidence/compute/diary/happened';
import { judge } from '../../electron/engine/evidence/compute/diary/judge';
import type { Told } from '../../electron/engine/evidence/compute/diary/lines';
import { eventWords, statementOf } from '../../electron/engine/plan/compute/diary-readings';
import { readRequest } from '../../electron/engine/plan/compute/request';
import { readWording } from '../../electron/engine/plan/wording';
import type { Searcher } from '../../electron/engine/search/searcher';
import { slice } from '../../electron/engine/text/spans';
import { statementsOf } from '../../electron/engine/text/statements';
import { readJsonLines } from '../../test/eval/workbench';
import type { Choice } from './fit-choices';

export interface EventCase extends Choice {
  question: string;
  line: string;
}

interface Labelled {
  question: string;
  happened: string[];
  not: string[];
  /** The people whom its lines open with. */
  names?: string[];
}

// Most of a real diary is about other things, so each question is also asked of every so many of the others' lines.
const OTHERS_STRIDE = 7;

/** The sentence of a line that has most of the words. */
function toldIn(line: string, heldBy: (told: Told) => Held): [Told, Held] {
  const sentences = statementsOf(line).map((span) => slice(line, span));
  const all = sentences.map((text, i): [Told, Held] => {
    const told = { text, before: sentences[i - 1] ?? '', after: sentences[i + 1] ?? '', above: '' };
    return [told, heldBy(told)];
  });
  const wordsIn = ([, { inSentence }]: [Told, Held]): number => inSentence.filter(Boolean).length;
  return all.reduce((a, b) => (wordsIn(b) > wordsIn(a) ? b : a));
}

export async function eventCases(searcher: Searcher): Promise<EventCase[]> {
  const labelled: Labelled[] = readJsonLines(path.join(import.meta.dirname, '../../test/fixtures/logs/events.jsonl'));
  const names = new Set(labelled.flatMap((it) => it.names ?? []));
  const isName = ({ text }: { text: string }): boolean => names.has(text.replace(/'s$/, ''));
  const cases: EventCase[] = [];
  for (const [n, { question, happened, not }] of labelled.entries()) {
    const request = readRequest(readWording(question, { now: new Date() }));
    const words = eventWords(request);
    const { language } = request.wording.lexicon;
    const event = { words: words.map(({ text }) => text), statement: statementOf(request, words), language, isName };
    const heldBy = holdingTest(event);
    const others = labelled
      .filter((other) => other.question !== question)
      .flatMap((other) => other.happened)
      .filter((line, i) => (i + n) % OTHERS_STRIDE === 0 && !toldIn(line, heldBy)[1].nearby.includes(true));
    const lines = [...happened, ...not, ...others];
    const { features } = await judge(
      lines.map((line) => toldIn(line, heldBy)),
      event,
      searcher,
    );
    for (const [i, own] of features.entries())
      if (own)
        cases.push({
          question,
          line: lines[i],
          options: [own, {}],
          isRight: [i < happened.length, i >= happened.length],
        });
  }
  return cases;
}
