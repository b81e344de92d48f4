import path from 'node:path';
import { mean, recallAt } from '../../electron/engine/app/evaluation/metrics';
import { printRow, readJsonLines, unpack, withEngine } from '../eval/workbench';
import { apart } from './measure';

export async function quality({ reference }) {
  for (const name of ['encyclopedia', 'journal']) {
    const set = path.join(reference, 'eval', name);
    const questions = readJsonLines(path.join(set, 'questions.jsonl')).filter(({ kind }) => kind === 'answerable');
    const figures = (hits) =>
      [1000, 4000]
        .map((size) => mean(questions.flatMap(({ evidence }, i) => recallAt(size, hits[i], evidence) ?? [])).toFixed(3))
        .join(' / ');
    const ours = await withEngine(unpack(set), {}, async (call, folder) => {
      const hits = [];
      for (const { question } of questions) hits.push((await call('search', { folder, question, limit: 50 })).hits);
      return hits;
    });
    const peer = await apart(
      'langchain',
      'run',
      unpack(set),
      questions.map(({ question }) => question),
    );
    printRow([`recall@1000 / @4000, ${name}`, figures(ours), `LangChain.js ${figures(peer.hits)}`, '']);
  }
}
