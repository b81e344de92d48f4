import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Ollama } from 'ollama';
import { labelledIn, nowFor, printRow, readJsonLines, spreadOver, unpack } from '../eval/workbench';
import { CHAT_MODEL, findOllama, startOllama } from '../support/real-ollama';
import { apart, envFor, kept, median, shown, timedEach, times, withFootnote } from './measure';

const TYPING_MS = 4000;

/** A plain prompt: LangChain.js's top four pieces and the question. Its search is not counted. */
async function plainFirstWord(client, question, hits) {
  const began = performance.now();
  const content = `Answer from this context.\n\n${hits
    .slice(0, 4)
    .map(({ text }) => text)
    .join('\n\n')}\n\nQuestion: ${question}`;
  await client.chat({ model: CHAT_MODEL, messages: [{ role: 'user', content }], options: { num_predict: 1 } });
  return performance.now() - began;
}

async function ourFirstWord(call, question) {
  const warming = call('warmUp');
  await sleep(TYPING_MS);
  const [began, stop, seen] = [performance.now(), new AbortController(), {}];
  function onProgress({ sources, text }) {
    if (sources.length > 0) seen.sources ??= performance.now() - began;
    if (text) seen.word ??= performance.now() - began;
    if (text) stop.abort();
  }
  await Promise.all([call('ask', { question, anyway: true }, { signal: stop.signal, onProgress }), warming]);
  return seen;
}

export async function answers({ reference }) {
  const found = await findOllama();
  if (found.reason) throw new Error(found.reason);
  const ollama = await startOllama(found);
  const client = new Ollama({ host: `http://${ollama.host}` });
  const set = path.join(reference, 'eval/encyclopedia');
  const questions = readJsonLines(path.join(set, 'questions.jsonl'))
    .filter(({ kind }) => kind === 'answerable')
    .slice(0, 7)
    .map(({ question }) => question);
  // Each question finds the model unloaded, as the first after a pause does.
  const cold = (work) => async (question) => (
    await client.chat({ model: CHAT_MODEL, messages: [], keep_alive: 0 }),
    await sleep(500),
    work(question)
  );
  try {
    const { hits } = await apart('langchain', 'run', unpack(set), questions);
    const plain = median(
      (
        await timedEach(
          questions,
          cold((question) => plainFirstWord(client, question, hits[questions.indexOf(question)])),
        )
      ).results,
    );
    const { results } = await withFootnote(
      unpack(set),
      envFor(kept('answers'), { OLLAMA_HOST: ollama.host }),
      async ({ call }) => {
        await call('index');
        return timedEach(
          questions,
          cold((question) => ourFirstWord(call, question)),
        );
      },
    );
    const word = median(results.flatMap((it) => it.word ?? []));
    printRow(['Until the sources show', shown(median(results.map(({ sources }) => sources))), '', '']);
    printRow([
      `Until the first word of ${CHAT_MODEL}`,
      shown(word),
      `A plain prompt ${shown(plain)}`,
      times(plain / word),
    ]);
  } finally {
    await ollama.stop();
  }
}

/** A whole quoted answer on personal notes, from the question to the last chip. */
export async function quotes({ reference }) {
  const set = path.join(reference, 'eval/household');
  const lookUps = labelledIn(set).filter(({ group }) => !['list', 'computed'].includes(group));
  const { ms, slow } = await withFootnote(unpack(set), envFor(kept('quotes')), async ({ call }) => {
    const ask = ({ question, history }) => call('ask', { question, history, quotes: true, now: nowFor(set) });
    await call('index');
    // The first question also loads the models.
    await ask(lookUps[0]);
    return timedEach(spreadOver(lookUps, 80), ask);
  });
  printRow(['A quoted answer, household', `${shown(ms)}, and ${shown(slow)} at the 95th percentile`, '', '']);
}
