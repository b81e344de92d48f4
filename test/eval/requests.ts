// Scores briefs, reviews, agendas and drafts, made without a chat model, by the notes or dates that they show.
// Usage: npm run script -- test/eval/requests.ts <household set folder> [<set folder of questions> ...]
// Each request `needs` some notes, by the start of their paths, or some days. It `allows` others, which count neither way.
// The further sets hold no requests. Their questions are counted if they are taken for one.
import path from 'node:path';
import { requestChances } from '../../electron/engine/plan/intent/classify';
import { requestFeatures } from '../../electron/engine/plan/request/plan-request';
import { readWording } from '../../electron/engine/plan/wording';
import { isReport } from '../../shared/report';
import { labelledIn, nowFor, printHeader, printRow, readJsonLines, unpack, withEngine } from './workbench';

const [household, ...others] = process.argv.slice(2);
const requests = readJsonLines(path.join(import.meta.dirname, '../fixtures/household-requests.jsonl'));

function score({ sentences }, { kind, question, needs, allows }) {
  const shown = new Set(sentences.map(({ days, citations }) => (kind === 'ahead' ? days?.from : citations[0]?.path)));
  const matches = (it, labels) => labels.some((label) => it?.normalize().startsWith(label));
  const missed = needs.filter((need) => ![...shown].some((it) => matches(it, [need])));
  const stray = [...shown].filter((it) => !matches(it, [...needs, ...allows]));
  if (missed.length + stray.length > 0) console.error(JSON.stringify({ question, missed, stray }));
  return { kind, recall: 1 - missed.length / needs.length, precision: shown.size && 1 - stray.length / shown.size };
}

const scores = await withEngine(unpack(household), {}, async (call, folder) => {
  const all = [];
  for (const request of requests) {
    const now = request.today ? Date.parse(`${request.today}T12:00`) : nowFor(household);
    all.push(score(await call('ask', { folder, question: request.question, now, quotes: true }), request));
  }
  return all;
});

const mean = (rows, measure) => (rows.reduce((sum, row) => sum + row[measure], 0) / rows.length).toFixed(2);
printHeader(['Kind', 'Requests', 'Recall', 'Precision']);
for (const [kind, rows] of [...Map.groupBy(scores, (row) => row.kind), ['all', scores]])
  printRow([kind, rows.length, mean(rows, 'recall'), mean(rows, 'precision')]);

if (others.length > 0) {
  console.log();
  printHeader(['Set', 'Questions', 'Taken for a request']);
}
for (const set of others) {
  const questions = labelledIn(set);
  // Asking takes a second each, so those that the classifier all but rules out are not asked.
  const suspects = questions.filter(({ question }) => {
    const { tokens, lexicon } = readWording(question, { now: new Date(nowFor(set)) });
    return requestChances(requestFeatures(tokens, lexicon)).none < 0.9;
  });
  const taken =
    suspects.length &&
    (await withEngine(unpack(set), {}, async (call, folder) => {
      let count = 0;
      for (const { question, history } of suspects) {
        const { plan, sentences, kind } = await call('ask', {
          folder,
          question,
          history,
          now: nowFor(set),
          quotes: true,
        });
        if (!plan.rework && !isReport(sentences) && kind !== 'agenda') continue;
        console.error(JSON.stringify({ question, intent: plan.intent }));
        count++;
      }
      return count;
    }));
  printRow([path.basename(set), questions.length, taken]);
}
