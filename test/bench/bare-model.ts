import path from 'node:path';
import { AutoTokenizer } from '@huggingface/transformers';
import { InferenceSession, Tensor } from 'onnxruntime-node';
import { ENGLISH_EMBEDDER } from '../../electron/engine/models/catalog';
import { modelsFolder } from '../support/fetch-models';
import { timed } from './measure';

/** The time of nothing but inference on one core: loading and tokenising are done before the clock starts. */
export async function run(texts) {
  const folder = path.join(modelsFolder, ENGLISH_EMBEDDER.repository);
  const tokenizer = await AutoTokenizer.from_pretrained(folder);
  const session = await InferenceSession.create(path.join(folder, 'onnx/model_quantized.onnx'), {
    intraOpNumThreads: 1,
  });
  const row = (values) => new Tensor('int64', BigInt64Array.from(values, BigInt), [1, values.length]);
  const inputs = texts
    .map((text) => tokenizer.encode(text))
    .map((ids) => ({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    }));
  const { ms } = await timed(async () => {
    for (const input of inputs) await session.run(input);
  });
  return ms;
}
