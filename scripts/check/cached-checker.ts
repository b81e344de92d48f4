// The entailment model, keeping its readings in .cache so that fitting again takes seconds.
import fs from 'node:fs';
import path from 'node:path';
import { CHECKER } from '../../electron/engine/models/catalog';
import { judge, loadModel, type LoadedModel } from '../../electron/engine/models/inference';
import type { PairJudge } from '../../electron/engine/models/models';
import { readJsonLines } from '../../test/eval/workbench';
import { fetchModel } from '../../test/support/fetch-models';

process.env.ORT_DISABLE_TELEMETRY = '1';

export function cachedChecker(): PairJudge {
  const version = CHECKER.conversion.to.sha256.slice(0, 8);
  const file = path.join(import.meta.dirname, `../../.cache/readings-${version}.jsonl`);
  const known = new Map<string, number[]>(fs.existsSync(file) ? readJsonLines(file) : []);
  let model: LoadedModel | undefined;

  async function read(pair: [string, string]): Promise<number[]> {
    const key = JSON.stringify(pair);
    if (!known.has(key)) {
      model ??= await loadModel(CHECKER, await fetchModel(CHECKER), 1);
      known.set(key, await judge(model, pair));
      fs.appendFileSync(file, `${JSON.stringify([key, known.get(key)])}\n`);
    }
    return known.get(key);
  }
  return async ([pair]) => [await read(pair)];
}
