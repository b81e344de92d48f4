import path from 'node:path';
import { Ollama } from 'ollama';
import { labelledIn, nowFor, printRow, spreadOver, unpack } from '../eval/workbench';
import { envFor, kept, median, shown, timedEach, times, withFootnote } from './measure';

const FOLLOW_UPS = 3;

/** A follow-up's first word, after the question before it and after some other prompt has taken that one's place in the cache. */
export async function followUps({ reference, model }) {
  const host = process.env.OLLAMA_HOST;
  if (!model || !host) return console.error('To time follow-ups, set OLLAMA_HOST and name a --model.');
  const client = new Ollama({ host });
  const set = path.join(reference, 'eval/household');
  const asked = labelledIn(set).filter(({ history }) => history.length === 2);

  const { results } = await withFootnote(
    unpack(set),
    envFor(kept('quotes'), { OLLAMA_HOST: host }),
    async ({ call }) => {
      async function firstWord(question, history) {
        const [began, stop] = [performance.now(), new AbortController()];
        const onProgress = ({ text }) => text && stop.abort();
        const params = { question, history, model, anyway: true, now: nowFor(set) };
        await call('ask', params, { signal: stop.signal, onProgress });
        return performance.now() - began;
      }
      async function displaceCache() {
        // With another window, Ollama would load the model again.
        const [{ context_length: window }] = (await client.ps()).models;
        await client.generate({
          model,
          prompt: 'Hello',
          raw: true,
          shift: false,
          options: { num_predict: 1, num_ctx: window },
        });
      }
      await call('index');
      return timedEach(spreadOver(asked, FOLLOW_UPS), async ({ question, history }) => {
        await firstWord(history[0].text, []);
        const reused = await firstWord(question, history);
        await displaceCache();
        return { reused, afresh: await firstWord(question, history) };
      });
    },
  );
  const [reused, afresh] = ['reused', 'afresh'].map((name) => median(results.map((result) => result[name])));
  return printRow([
    `Until the first word of ${model}, on a follow-up`,
    shown(reused),
    `Nothing cached ${shown(afresh)}`,
    times(afresh / reused),
  ]);
}
