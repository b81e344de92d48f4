// Scores a chat model's answers to a sample of a personal set, on the Ollama at OLLAMA_HOST.
// Usage: npm run script -- test/eval/written-answers.ts <set folder> <model>
import path from 'node:path';
import { scoreWholeAnswer } from '../../electron/engine/app/evaluation/score-whole-answer';
import { ollamaUrl } from '../../electron/engine/models/ollama/address';
import { startReplayProxy } from './replay-proxy';
import { bench, labelledIn, nowFor, printHeader, printRow, spreadOver, unpack, withEngine } from './workbench';

const SAMPLE = { fact: 24, 'not there': 18, latest: 8, conversation: 6, 'other language': 4 };
const OUTCOMES = ['right', 'refused', 'wrong with a mark', 'wrong without'];

const [set, model] = process.argv.slice(2);
const groups = Map.groupBy(labelledIn(set), ({ group }) => group);
const questions = Object.entries(SAMPLE).flatMap(([group, count]) => spreadOver(groups.get(group), count));

function outcomeOf(answer, labels) {
  if (answer.status === 'not_found') return 'refused';
  if (scoreWholeAnswer(answer, labels)[`${labels.group} right`]) return 'right';
  return answer.sentences.some(({ support }) => support === 'unsupported') ? 'wrong with a mark' : 'wrong without';
}

const proxy = await startReplayProxy(ollamaUrl(process.env.OLLAMA_HOST ?? ''), path.join(bench, 'replies'));
process.env.OLLAMA_HOST = proxy.host;
const rows = await withEngine(unpack(set), {}, async (call, folder) => {
  const done = [];
  for (const labels of questions) {
    const { question, history, kind } = labels;
    const answer = await call('ask', { folder, question, history, model, now: nowFor(set) });
    // After an empty reply the user gets quotes, which are scored like any answer. Any other failure is a broken run.
    const failure = answer.notices.find((notice) => notice.includes(model) && !notice.includes('reply was empty'));
    if (failure) throw new Error(failure);
    const outcome = outcomeOf(answer, labels);
    const isMarked = answer.sentences.some(({ support }) => support === 'unsupported');
    console.error(JSON.stringify([outcome, answer.mode, question, labels.answers, answer.text]));
    done.push({ kind: kind === 'answerable' ? 'Answerable' : 'Not there', outcome, isMarked });
  }
  return done;
});
proxy.close();

printHeader([model, ...OUTCOMES, 'right, but marked']);
for (const [kind, own] of Map.groupBy(rows, (row) => row.kind)) {
  const counts = OUTCOMES.map((outcome) => own.filter((row) => row.outcome === outcome).length);
  printRow([`${kind}, ${own.length}`, ...counts, own.filter((row) => row.outcome === 'right' && row.isMarked).length]);
}
