import {
  AutoModel,
  AutoTokenizer,
  env,
  Tensor,
  type PreTrainedModel,
  type PreTrainedTokenizer,
} from '@huggingface/transformers';
import { CONVERTED_NAME, type ModelSpec } from './model-spec';

// Footnote downloads and checks the files itself.
env.allowRemoteModels = false;
env.useFSCache = false;

export interface LoadedModel {
  spec: ModelSpec;
  tokenizer: PreTrainedTokenizer;
  model: PreTrainedModel;
}

export async function loadModel(spec: ModelSpec, folder: string, threads: number): Promise<LoadedModel> {
  const tokenizer = await AutoTokenizer.from_pretrained(folder);
  const model = await AutoModel.from_pretrained(folder, {
    dtype: spec.dtype,
    model_file_name: spec.conversion ? CONVERTED_NAME : 'model',
    // An arena is a little faster, but never shrinks. A lane, with its one thread, ends when its work does.
    session_options: { intraOpNumThreads: threads, enableCpuMemArena: threads === 1 },
  });
  return { spec, tokenizer, model };
}

function row(values: number[]): Tensor {
  return new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
}

/**
 * One input a run: nothing is padded, and a quantised model's result does not depend on what shares its batch.
 * Tokens from `secondFrom` on are the second text of a pair.
 */
function run(
  { model }: LoadedModel,
  ids: number[],
  secondFrom = Infinity,
): Promise<Record<'last_hidden_state' | 'logits', Tensor>> {
  const types = ids.map((_, i) => Number(i >= secondFrom));
  return model({ input_ids: row(ids), attention_mask: row(ids.map(() => 1)), token_type_ids: row(types) });
}

/** Keeps the closing token, which the tokenizer's own truncation would drop. */
export function truncated(ids: number[], length: number): number[] {
  return ids.length <= length ? ids : [...ids.slice(0, length - 1), ...ids.slice(-1)];
}

/** A cross-encoder's raw logits for a pair of texts. */
export async function judge(loaded: LoadedModel, [a, b]: [string, string]): Promise<number[]> {
  const { tokenizer, spec } = loaded;
  const [first, second] = [tokenizer.encode(a), tokenizer.encode(b).slice(1)];
  const head = truncated(first, Math.max(spec.maxTokens / 2, spec.maxTokens - second.length));
  const { logits } = await run(loaded, [...head, ...truncated(second, spec.maxTokens - head.length)], head.length);
  return Array.from(logits.data as Float32Array);
}

function sumOfRows(data: Float32Array, width: number): Float32Array {
  const sum = new Float32Array(width);
  for (let start = 0; start < data.length; start += width) {
    for (let i = 0; i < width; i++) (sum[i] as number) += data[start + i] as number;
  }
  return sum;
}

/** The mean of a tokenised text's states, at unit length. */
export async function embed(loaded: LoadedModel, ids: number[]): Promise<Float32Array> {
  const { last_hidden_state: states } = await run(loaded, ids);
  const data = states.data as Float32Array;
  const sum = sumOfRows(data, Math.round(data.length / ids.length));
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}
