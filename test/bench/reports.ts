import path from 'node:path';
import { printRow } from '../eval/workbench';
import { envFor, kept, shown, timedEach, unpacked, withFootnote } from './measure';

const TIMES_ASKED = 5;
const NOW = Date.parse('2026-12-01T12:00');
// til has no diary, so a review and an agenda find little there, and must find that out quickly.
const REQUESTS = [
  ['everything on postgres', 'gather'],
  ['brief me on git rebase', 'gather'],
  ['year in review', 'summarise'],
  ['what is this folder about?', 'overview'],
  ['what is coming up?', 'look-ahead'],
  ['write an email to the team about vim macros', 'draft'],
  ['write a post about undoing a mistaken commit', 'draft'],
  ['as a table', 'gather', 'everything on postgres'],
];

/** Whole answers without a chat model. A time counts only if the request was read as meant. */
export async function reports({ reference }) {
  const notes = unpacked(path.join(reference, 'notes/til.tar.gz'), kept('reports/til'));
  await withFootnote(notes, envFor(kept('reports/data')), async ({ call }) => {
    await call('index');
    // The first question also loads the models.
    await call('ask', { question: 'How do I list all databases?', quotes: true });
    for (const [question, intent, earlier] of REQUESTS) {
      const history = earlier ? [{ role: 'user', text: earlier }] : [];
      const { ms, slow, results } = await timedEach(Array(TIMES_ASKED).fill(question), () =>
        call('ask', { question, history, now: NOW, quotes: true }),
      );
      const [{ plan, sentences }] = results;
      if (plan.intent !== intent) throw new Error(`“${question}” was read as ${plan.intent}, not ${intent}.`);
      printRow([
        `“${question}”, til, ${sentences.length} lines`,
        `${shown(ms)}, and ${shown(slow)} at the slowest`,
        '',
        '',
      ]);
    }
  });
}
