import {
  AutoModel,
  AutoTokenizer,
  env,
  Tensor,
  type PreTrainedModel,
  type PreTrainedTokenizer,
} from '@huggingface/transformers';
import { dot } from '../base/dot';
import { CONVERTED_NAME, isRoberta, type ModelSpec } from './model-spec';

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
  { model, spec }: LoadedModel,
  ids: number[],
  secondFrom = Infinity,
): Promise<Record<'last_hidden_state' | 'logits', Tensor>> {
  const types = ids.map((_, i) => Number(i >= secondFrom && !isRoberta(spec.conversion)));
  return model({ input_ids: row(ids), attention_mask: row(ids.map(() => 1)), token_type_ids: row(types) });
}

/** Keeps the closing token, which the tokenizer's own truncation would drop. */
export function truncated(ids: number[], length: number): number[] {
  return ids.length <= length ? ids : [...ids.slice(0, length - 1), ...ids.slice(-1)];
}

/** A cross-encoder's raw logits for a pair of texts. */
export async function judge(loaded: LoadedModel, [a, b]: [string, string]): Promise<number[]> {
  const { tokenizer, spec } = loaded;
  const first = tokenizer.encode(a);
  // RoBERTa parts a pair with two closing tokens, and BERT with one.
  const second = [...(isRoberta(spec.conversion) ? first.slice(-1) : []), ...tokenizer.encode(b).slice(1)];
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

function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

/** The mean of a tokenised text's states, at unit length. */
export async function embed(loaded: LoadedModel, ids: number[]): Promise<Float32Array> {
  const { last_hidden_state: states } = await run(loaded, ids);
  const data = states.data as Float32Array;
  return unit(sumOfRows(data, Math.round(data.length / ids.length)));
}

/** Tokenises the pieces one by one, since the tokenizer does not say which token came from where. */
function tokensOf({ tokenizer }: LoadedModel, pieces: string[], room: number): number[][] {
  let left = room;
  return pieces.map((piece) => {
    const ids = tokenizer.encode(piece, { add_special_tokens: false }).slice(0, left);
    left -= ids.length;
    return ids;
  });
}

/** A text's vector, and one for each of its words as it is meant there. */
export interface WordVectors {
  whole: Float32Array;
  words: Float32Array[];
}

export async function embedWords(loaded: LoadedModel, words: string[]): Promise<WordVectors> {
  const [opening = 0, closing = 0] = loaded.tokenizer.encode('');
  const pieces = tokensOf(loaded, words, loaded.spec.maxTokens - 2);
  const ids = [opening, ...pieces.flat(), closing];
  const data = (await run(loaded, ids)).last_hidden_state.data as Float32Array;
  const width = data.length / ids.length;
  let at = 1;
  return {
    whole: unit(sumOfRows(data, width)),
    words: pieces.map(({ length }) => unit(sumOfRows(data.subarray(at * width, (at += length) * width), width))),
  };
}

/** How like a question a text is: as a whole, and for each word of the question by the text's nearest word. */
export interface Likeness {
  whole: number;
  words: number[];
  /** The text's own vector. */
  vector: Float32Array;
}

export function likenessOf(question: WordVectors, text: WordVectors): Likeness {
  return {
    vector: text.whole,
    whole: dot(question.whole, text.whole),
    words: question.words.map((word) => Math.max(0, ...text.words.map((other) => dot(word, other)))),
  };
}

// An answer is a name, a figure or a phrase.
const MAX_ANSWER_TOKENS = 30;
// The score of a piece that did not fit, which is about the lowest that the reader gives.
const UNREAD = -20;

/** For each piece of a text, by how much an extractive reader prefers its best answer there to giving none. */
export async function read(loaded: LoadedModel, [question, pieces]: [string, string[]]): Promise<number[]> {
  const { tokenizer, spec } = loaded;
  const asked = truncated(tokenizer.encode(question), spec.maxTokens / 4);
  const closing = asked.slice(-1);
  const tokens = tokensOf(loaded, pieces, spec.maxTokens - asked.length - 2);
  const logits = (await run(loaded, [...asked, ...closing, ...tokens.flat(), ...closing])).logits.data as Float32Array;
  const spanScore = (start: number, end: number): number => (logits[2 * start] ?? 0) + (logits[2 * end + 1] ?? 0);

  let pieceEnd = asked.length + 1;
  return tokens.map(({ length }) => {
    pieceEnd += length;
    let best = UNREAD;
    for (let start = pieceEnd - length; start < pieceEnd; start++) {
      // The first token's span stands for no answer.
      for (let end = start; end < Math.min(pieceEnd, start + MAX_ANSWER_TOKENS); end++)
        best = Math.max(best, spanScore(start, end) - spanScore(0, 0));
    }
    return best;
  });
}
