// Measures how often a question's answer is sent to the chat model, which is the most that any model could get right.
// Usage: npm run script -- test/eval/in-the-prompt.ts <set folder> ...
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { REFUSAL } from '../../electron/engine/answer/reply/refusal';
import { mean } from '../../electron/engine/app/evaluation/metrics';
import { fold } from '../../electron/engine/text/terms';
import { labelledIn, nowFor, printHeader, printRow, unpack, withEngine } from './workbench';

const GROUPS = ['fact', 'latest', 'conversation', 'other language'];

// This server stands in for Ollama. It notes what it is sent, and always declines.
let sent;
const server = http.createServer(async (request, response) => {
  const reply = (body) => response.end(`${JSON.stringify(body)}\n`);
  if (request.url === '/api/tags') return reply({ models: [{ name: 'scripted:latest' }] });
  const { messages } = await json(request);
  if (!messages) return reply({ capabilities: ['completion'], model_info: { 'llama.context_length': 8192 } });
  sent = messages.map(({ content }) => content);
  return reply({ message: { role: 'assistant', content: REFUSAL }, done: true, done_reason: 'stop' });
});
await once(server.listen(0, '127.0.0.1'), 'listening');
process.env.OLLAMA_HOST = `http://127.0.0.1:${server.address().port}`;

/** Only the sources count, since the question or the conversation may hold the same words. */
function holdsAnswer({ answers, all }, messages) {
  const sources = fold(messages.at(-1)?.split('</sources>')[0] ?? '');
  const isHeld = (answer) => sources.includes(fold(answer));
  return all ? answers.every(isHeld) : answers.some(isHeld);
}

printHeader(['Set', ...GROUPS, 'Characters in a prompt']);
for (const set of process.argv.slice(2)) {
  const questions = labelledIn(set).filter(({ group, kind }) => GROUPS.includes(group) && kind === 'answerable');
  const rows = await withEngine(unpack(set), {}, async (call, folder) => {
    const done = [];
    for (const labels of questions) {
      sent = [];
      await call('ask', { folder, question: labels.question, history: labels.history, now: nowFor(set) });
      done.push({ group: labels.group, isSent: holdsAnswer(labels, sent), size: sent.join('').length });
    }
    return done;
  });
  const shareIn = (group) => mean(rows.filter((row) => row.group === group).map(({ isSent }) => Number(isSent)));
  const size = mean(rows.map((row) => row.size).filter(Boolean));
  printRow([path.basename(set), ...GROUPS.map((group) => shareIn(group).toFixed(2)), Math.round(size)]);
}
server.close().closeAllConnections();
