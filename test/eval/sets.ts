// Prints one table of retrieval quality over a folder of labelled sets.
// Usage: npm run eval -- <sets folder> [set ...] [--settings '{"optionalModels":false}'] [--tuning]
// A set named "language-de:language-es" asks the first one's questions of the second one's notes.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { allStages } from '../../shared/evaluation';
import { printHeader, printRow, readJsonLines, unpack, withEngine } from './workbench';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { settings: { type: 'string', default: '{}' }, tuning: { type: 'boolean' } },
});
const [sets, ...named] = positionals;
if (!sets) throw new Error('Usage: npm run eval -- <sets folder> [set ...]');
const all = fs.readdirSync(sets).filter((name) => fs.existsSync(path.join(sets, name, 'notes.tar.gz')));

/** A set's held-back questions, where it has them, are for reporting only. */
function questionsOf(name) {
  const reported = path.join(sets, name, 'report-only.jsonl');
  return readJsonLines(!values.tuning && fs.existsSync(reported) ? reported : path.join(sets, name, 'questions.jsonl'));
}

printHeader(['Set', 'Questions', 'Metric', 'Keywords', 'Vectors', 'Hybrid', 'Full']);
for (const name of named.length > 0 ? named : all) {
  const [asked, searched = asked] = name.split(':');
  const texts = questionsOf(asked);
  const questions = questionsOf(searched).map((labels, i) => ({ ...labels, question: texts[i].question }));
  const result = await withEngine(unpack(path.join(sets, searched)), JSON.parse(values.settings), (call, folder) =>
    call('evaluate', { folder, questions }),
  );
  const metrics = result.retrieval.full['recall@1000'] === undefined ? ['nDCG@10'] : ['recall@1000', 'recall@4000'];
  const cell = (stages) => metrics.map((metric) => result.retrieval[stages][metric].toFixed(3)).join(' / ');
  printRow([name, result.questions, metrics.join(' / ').replace(' / recall', ' / '), ...allStages.map(cell)]);
}
