import fs from 'node:fs';
import path from 'node:path';
import { printRow, readJsonLines } from '../eval/workbench';
import { grownLibrary, realLibrary, realQuestions } from './libraries';
import { apart, envFor, kept, shown, unpacked, withFootnote } from './measure';

const spread = ({ ms, slow }) => `${shown(ms)}, and ${shown(slow)} at the 95th percentile`;

/** What a user waits for before any model runs: search as they type, and the planning of a question. */
export async function typing({ reference }) {
  const large = await grownLibrary(await realLibrary(reference), 100_000);
  const searches = realQuestions(reference, 30).map((question) => ({ question }));
  printRow([
    'Search as you type by keywords, 100,000 passages',
    spread(await apart('searchers', 'ourTyping', large, searches)),
    '',
    '',
  ]);

  const set = path.join(reference, 'eval/household');
  const folder = fs.realpathSync(unpacked(path.join(set, 'notes.tar.gz'), kept('household/set')));
  const household = { folder, env: envFor(kept('household/data')) };
  await withFootnote(folder, household.env, ({ call }) => call('index'));
  const questions = readJsonLines(path.join(set, 'questions.jsonl'));
  for (const [label, library] of Object.entries({ household, '100,000 passages': large })) {
    printRow([`Planning, ${label}`, spread(await apart('searchers', 'ourPlanning', library, questions)), '', '']);
  }
}
