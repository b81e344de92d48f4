// Scores quoted answers with and without the chat model's proposal, on the questions that the planner is unsure of.
// Usage: npm run script -- test/eval/proposed-plans.ts <set folder> <model> [--most 40]
// It uses the Ollama at OLLAMA_HOST. Replies are fetched ahead and replayed, so the product's time limit plays no part.
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { parseArgs } from 'node:util';
import { scoreWholeAnswer } from '../../electron/engine/app/evaluation/score-whole-answer';
import { ollamaUrl } from '../../electron/engine/models/ollama/address';
import { readProposal } from '../../electron/engine/plan/proposal-prompt';
import { startReplayProxy } from './replay-proxy';
import { bench, labelledIn, nowFor, printHeader, printRow, spreadOver, unpack, withEngine } from './workbench';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { most: { type: 'string', default: '40' } },
});
const [set, model] = positionals;
const now = nowFor(set);
const questions = labelledIn(set);

const replays = await startReplayProxy(ollamaUrl(process.env.OLLAMA_HOST ?? ''), path.join(bench, 'proposals'));
const forward = (route, body) => fetch(replays.host + route, body ? { method: 'POST', body } : {});

// The engine talks to this server. It never lets the model write an answer, and lets it propose only when told to.
let mayPropose = false;
let proposalRequest;
const gate = http.createServer(async (request, response) => {
  const body = await text(request);
  if (request.url === '/api/chat') {
    const isProposal = 'format' in JSON.parse(body);
    if (isProposal) proposalRequest = body;
    if (!isProposal || !mayPropose) return response.writeHead(503).end();
  }
  const reply = await forward(request.url, body);
  return response.writeHead(reply.status).end(await reply.text());
});
await once(gate.listen(0, '127.0.0.1'), 'listening');
process.env.OLLAMA_HOST = `http://127.0.0.1:${gate.address().port}`;

async function fetchReply(body) {
  const response = await forward('/api/chat', body);
  const content = await response.text();
  if (!response.ok) throw new Error(content);
  const lines = content.trim().split('\n');
  const parts = lines.map((line) => JSON.parse(line));
  return { reply: parts.map(({ message }) => message.content).join(''), seconds: parts.at(-1).total_duration / 1e9 };
}

function judge(answer, labels) {
  const scores = scoreWholeAnswer(answer, labels);
  return { right: scores[`${labels.group} right`], inSight: scores[`${labels.group} in sight`] };
}

const { unsure, rows } = await withEngine(unpack(set), { modelHelpsPlan: true }, async (call, folder) => {
  const ask = ({ question, history }, more) => call('ask', { folder, question, history, now, model, ...more });
  const unsure = [];
  for (const labels of questions) {
    proposalRequest = undefined;
    await ask(labels);
    if (proposalRequest) unsure.push({ labels, body: proposalRequest });
  }
  if (unsure.length === 0) throw new Error(`No proposal was asked for. Does Ollama have ${model}?`);

  mayPropose = true;
  const rows = [];
  for (const { labels, body } of spreadOver(unsure, Number(values.most))) {
    const { reply, seconds } = await fetchReply(body);
    const alone = await ask(labels, { quotes: true });
    // Asking for quotes turns proposals off, so the plan is made first and then quoted from.
    const { plan } = await ask(labels);
    const helped = await ask(labels, { quotes: true, plan });
    const row = {
      without: judge(alone, labels),
      with: judge(helped, labels),
      isValid: readProposal(reply) !== undefined,
      isChanged: plan.intent !== alone.plan.intent || plan.subject !== alone.plan.subject,
      seconds,
    };
    console.error(JSON.stringify([labels.group, labels.question, reply, plan.intent, plan.subject, row]));
    rows.push(row);
  }
  return { unsure, rows };
});
gate.close().closeAllConnections();
replays.close();

function tally(all) {
  const scored = all.filter((it) => it !== undefined);
  return `${scored.filter(Boolean).length} of ${scored.length}`;
}

printHeader([model, 'Without', 'With the proposal']);
printRow(['Right', tally(rows.map((row) => row.without.right)), tally(rows.map((row) => row.with.right))]);
printRow(['In sight', tally(rows.map((row) => row.without.inSight)), tally(rows.map((row) => row.with.inSight))]);
const times = rows.map(({ seconds }) => seconds).sort((a, b) => a - b);
console.log(`
The planner was unsure of ${unsure.length} of ${questions.length} questions.
Valid proposals: ${tally(rows.map(({ isValid }) => isValid))}. Plans changed: ${tally(rows.map(({ isChanged }) => isChanged))}.
Answers made right: ${rows.filter((row) => row.with.right > row.without.right).length}. Made wrong: ${rows.filter((row) => row.with.right < row.without.right).length}.
Median time: ${times[Math.floor(times.length / 2)].toFixed(1)} s.`);
