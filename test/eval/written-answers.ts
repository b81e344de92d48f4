// Compares a plain top-4 prompt with Footnote's pipeline, on the Ollama at OLLAMA_HOST.
// Usage: npm run script -- test/eval/written-answers.ts <set folder> <model> [--only plain|footnote] [--tuning]
import path from 'node:path';
import { parseArgs } from 'node:util';
import { Ollama } from 'ollama';
import { ollamaUrl } from '../../electron/engine/models/ollama/address';
import { words } from '../../electron/engine/text/terms';
import { startReplayProxy } from './replay-proxy';
import { bench, printHeader, printRow, readJsonLines, unpack, withEngine } from './workbench';

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, tuning: { type: 'boolean' } },
});
const [set, model] = positionals;
const COUNTS = values.tuning
  ? { answerable: 6, removed: 2, 'near-miss': 4 }
  : { answerable: 68, 'off-topic': 12, removed: 11, 'near-miss': 11 };

// Evenly spread over the set. Tuning takes the neighbours of such questions, never those that are reported.
const all = readJsonLines(path.join(set, 'questions.jsonl'));
const questions = Object.entries(COUNTS).flatMap(([kind, count]) => {
  const ofKind = all.filter((question) => question.kind === kind);
  const step = Math.floor(ofKind.length / (kind === 'answerable' ? 68 : 12));
  return Array.from({ length: count }, (_, i) => ofKind[values.tuning ? i * step * 3 + 1 : i * step]);
});

const proxy = await startReplayProxy(ollamaUrl(process.env.OLLAMA_HOST ?? ''), path.join(bench, 'replies'));
process.env.OLLAMA_HOST = proxy.host;

async function plain(call, folder, question) {
  const { hits } = await call('search', { folder, question, limit: 4 });
  const context = hits.map(({ text }, i) => `[${i + 1}] ${text}`).join('\n\n');
  const messages = [
    {
      role: 'system',
      content:
        "Answer the question briefly from the context, citing it like [1]. If it does not hold the answer, say that you don't know.",
    },
    { role: 'user', content: `Context:\n${context}\n\nQuestion: ${question}` },
  ];
  const options = { temperature: 0, num_ctx: 4096, num_predict: 120 };
  const text = (await new Ollama({ host: proxy.host }).chat({ model, messages, options })).message.content;
  const citations = Array.from(text.matchAll(/\[(\d+)\]/g)).flatMap(([, n]) => hits[n - 1] ?? []);
  const refused =
    /(?:n't|not) (?:know|have|provide|mention|specif|contain|explicit|state|hold)|no (?:information|mention)/i.test(
      text,
    );
  return { text, refused, marked: false, citations };
}

async function footnote(call, folder, question) {
  const answer = await call('ask', { folder, question, model });
  // After an empty reply the user gets quotes, which are scored like any answer. Any other notice is a broken run.
  if (answer.notices.some((notice) => !notice.includes('reply was empty'))) throw new Error(answer.notices.join(' '));
  return {
    text: answer.text,
    quoted: answer.status === 'answered' && answer.mode === 'quotes',
    refused: answer.status === 'not_found',
    marked: answer.sentences.some(({ support }) => support === 'unsupported'),
    reasons: answer.sentences.flatMap(({ reason }) => reason ?? []),
    citations: answer.sentences.flatMap(({ citations }) => citations),
  };
}

function judge({ kind, answers = [], evidence }, { text, refused, marked, citations, quoted = false }) {
  const spaced = (it) =>
    ` ${words(it)
      .filter((word) => !/^(?:a|an|the)$/.test(word))
      .join(' ')} `;
  const answerable = kind === 'answerable';
  const right = answerable && !refused && answers.some((it) => spaced(text).includes(spaced(it)));
  const cited = citations.some((it) =>
    evidence.some(({ path: note, start, end }) => it.path === note && it.start < end && start < it.end),
  );
  return {
    'Right answers': answerable ? right : undefined,
    '... that cite the labelled place': right ? cited : undefined,
    '... that carry a mark': right ? marked : undefined,
    'Empty replies, shown as quotes': quoted,
    'Answerable, but refused': answerable ? refused : undefined,
    'Unanswerable, and refused': answerable ? undefined : refused,
    'Wrong answers shown with a mark': !right && !refused && marked,
    'Wrong answers shown without a mark': !right && !refused && !marked,
  };
}

const pipelines = Object.entries({ plain, footnote }).filter(([name]) => (values.only ?? name) === name);
const columns = await withEngine(unpack(set), {}, async (call, folder) => {
  const results = [];
  for (const [name, pipeline] of pipelines) {
    const verdicts = [];
    for (const question of questions) {
      const outcome = await pipeline(call, folder, question.question);
      verdicts.push(judge(question, outcome));
      console.error(
        JSON.stringify([name, question.kind, question.question, question.answers?.[0], outcome.text, outcome.reasons]),
      );
    }
    results.push(verdicts);
  }
  return results;
});
proxy.close();

printHeader([model, ...pipelines.map(([name]) => name)]);
for (const measure of Object.keys(columns[0][0])) {
  const counts = columns.map((verdicts) =>
    verdicts.map((verdict) => verdict[measure]).filter((it) => it !== undefined),
  );
  printRow([measure, ...counts.map((list) => `${list.filter(Boolean).length} of ${list.length}`)]);
}
