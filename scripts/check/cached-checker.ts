// An entailment model that keeps its readings in .cache, so that fitting again takes seconds.
import fs from 'node:fs';
import path from 'node:path';
import type { Checkers } from '../../electron/engine/answer/check/entailment';
import { CHECKER, MULTILINGUAL_CHECKER } from '../../electron/engine/models/catalog';
import { judge, loadModel, type LoadedModel } from '../../electron/engine/models/inference';
import { readJsonLines } from '../../test/eval/workbench';
import { fetchModel } from '../../test/support/fetch-models';

process.env.ORT_DISABLE_TELEMETRY = '1';

/** One model reads every claim, whatever its language, since the labelled claims are mostly English. */
export function cachedChecker(isMultilingual: boolean): Checkers {
  const spec = isMultilingual ? MULTILINGUAL_CHECKER : CHECKER;
  const file = path.join(import.meta.dirname, `../../.cache/readings-${spec.conversion.to.sha256.slice(0, 8)}.jsonl`);
  const known = new Map<string, number[]>(fs.existsSync(file) ? readJsonLines(file) : []);
  let model: LoadedModel | undefined;

  async function read(pair: [string, string]): Promise<number[]> {
    const key = JSON.stringify(pair);
    if (!known.has(key)) {
      model ??= await loadModel(spec, await fetchModel(spec), 1);
      known.set(key, await judge(model, pair));
      fs.appendFileSync(file, `${JSON.stringify([key, known.get(key)])}\n`);
    }
    return known.get(key);
  }
  return async () => ({ spec, judge: async ([pair]) => [await read(pair)] });
}
