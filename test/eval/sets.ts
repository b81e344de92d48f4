// Prints a table of retrieval quality over a folder of labelled sets, then one of refusals, quotes and checks.
// Usage: npm run eval -- <sets folder> [set ...] [--settings '{"optionalModels":false}'] [--tuning] [--claims]
// A set named "language-de:language-es" asks the first one's questions of the second one's notes.
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { allStages } from '../../shared/evaluation';
import { nowFor, printHeader, printRow, readJsonLines, unpack, withEngine } from './workbench';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { settings: { type: 'string', default: '{}' }, tuning: { type: 'boolean' }, claims: { type: 'boolean' } },
});
const [sets, ...named] = positionals;
if (!sets) throw new Error('Usage: npm run eval -- <sets folder> [set ...]');
const all = fs.readdirSync(sets).filter((name) => fs.existsSync(path.join(sets, name, 'questions.jsonl')));

/** A set's held-back questions, where it has them, are for reporting only. */
function questionsOf(name) {
  const reported = path.join(sets, name, 'report-only.jsonl');
  return readJsonLines(!values.tuning && fs.existsSync(reported) ? reported : path.join(sets, name, 'questions.jsonl'));
}

const sampleNotes = path.join(import.meta.dirname, '../../assets/sample-notes');
const answers = [];
printHeader(['Set', 'Questions', 'Metric', 'Keywords', 'Vectors', 'Hybrid', 'Full']);
for (const name of named.length > 0 || values.claims ? named : all) {
  const [asked, searched = asked] = name.split(':');
  const texts = questionsOf(asked);
  const questions = questionsOf(searched).map((labels, i) => ({ ...labels, question: texts[i].question }));
  const result = await withEngine(unpack(path.join(sets, searched)), JSON.parse(values.settings), (call, folder) =>
    call('evaluate', { folder, questions, now: nowFor(asked) }),
  );
  answers.push([name, result.answers]);
  if (result.questions === 0) continue;
  const metrics = result.retrieval.full['recall@1000'] === undefined ? ['nDCG@10'] : ['recall@1000', 'recall@4000'];
  const cell = (stages) => metrics.map((metric) => result.retrieval[stages][metric].toFixed(3)).join(' / ');
  printRow([name, result.questions, metrics.join(' / ').replace(' / recall', ' / '), ...allStages.map(cell)]);
}

const support = path.join(sets, 'support');
for (const file of fs.existsSync(support) && (values.claims || named.length === 0) ? fs.readdirSync(support) : []) {
  const claims = readJsonLines(path.join(support, file));
  const { checks } = await withEngine(sampleNotes, JSON.parse(values.settings), (call, folder) =>
    call('evaluate', { folder, claims }),
  );
  answers.push([`support/${file}`, checks]);
}

console.log();
printHeader(['Set', 'Measure', 'Share']);
for (const [name, scores] of answers) {
  for (const [measure, share] of Object.entries(scores)) printRow([name, measure, share?.toFixed(3)]);
}
