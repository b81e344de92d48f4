import os from 'node:os';
import {
  AutoModel,
  AutoTokenizer,
  env,
  Tensor,
  type PreTrainedModel,
  type PreTrainedTokenizer,
} from '@huggingface/transformers';
import type { ModelSpec } from './catalog';

// Footnote downloads and checks the files itself.
env.allowRemoteModels = false;
env.useFSCache = false;

// Small models gain nothing from more, and the rest of the machine stays usable.
const MAX_THREADS = 4;

export interface LoadedModel {
  spec: ModelSpec;
  tokenizer: PreTrainedTokenizer;
  model: PreTrainedModel;
}

export async function loadModel(spec: ModelSpec, folder: string): Promise<LoadedModel> {
  const tokenizer = await AutoTokenizer.from_pretrained(folder);
  const model = await AutoModel.from_pretrained(folder, {
    dtype: spec.dtype,
    session_options: { intraOpNumThreads: Math.min(MAX_THREADS, os.availableParallelism()), enableCpuMemArena: false },
  });
  return { spec, tokenizer, model };
}

function row(values: number[]): Tensor {
  return new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
}

/**
 * The unit vector of a tokenised text. One text a run: nothing is padded, and a quantised model's
 * result does not depend on what shares its batch.
 */
export async function embed({ model }: LoadedModel, ids: number[]): Promise<Float32Array> {
  const inputs = { input_ids: row(ids), attention_mask: row(ids.map(() => 1)), token_type_ids: row(ids.map(() => 0)) };
  const { last_hidden_state: states } = (await model(inputs)) as { last_hidden_state: Tensor };
  const data = states.data as Float32Array;
  const width = data.length / ids.length;
  const sum = new Float32Array(width);
  for (let token = 0; token < data.length; token += width) {
    for (let i = 0; i < width; i++) sum[i] = (sum[i] ?? 0) + (data[token + i] ?? 0);
  }
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
