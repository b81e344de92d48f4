import { createLayers, type EncoderConfig } from './layers';
import { createGraph } from './onnx-graph';
import type { Weights } from './safetensors';

export interface DebertaConfig extends EncoderConfig {
  position_buckets: number;
  max_position_embeddings: number;
}

/** For each distance between two tokens, the row of the position table: exact when near, logarithmic when far. */
function rowsByDistance({ position_buckets: buckets, max_position_embeddings: longest }: DebertaConfig): number[] {
  const near = buckets / 2;
  return Array.from({ length: 2 * longest - 1 }, (_, i) => {
    const distance = i - (longest - 1);
    const size = Math.abs(distance);
    const bucket =
      size <= near ? size : near + Math.ceil((Math.log(size / near) / Math.log((longest - 1) / near)) * (near - 1));
    return Math.min(2 * buckets - 1, buckets + Math.sign(distance) * bucket);
  });
}

/** A DeBERTa-v3 classifier for one unpadded text. Attention adds two scores between content and relative position. */
export function buildDeberta(weights: Weights, config: DebertaConfig): Uint8Array {
  const graph = createGraph();
  const layers = createLayers(graph, weights, config);
  const { hidden_size: width, num_attention_heads: heads } = config;
  const scalar = (value: number): string => graph.constant(BigInt64Array.of(BigInt(value)), []);
  const byHead = (x: string, perm: number[]): string =>
    graph.op('Transpose', [graph.op('Reshape', [x, graph.integers(-1, heads, width / heads)])], { perm });
  const [rows, columns] = [(x: string): string => byHead(x, [1, 0, 2]), (x: string): string => byHead(x, [1, 2, 0])];

  const ids = graph.input('input_ids');
  const places = graph.op('Range', [scalar(0), graph.op('Gather', [graph.op('Shape', [ids]), scalar(1)]), scalar(1)]);
  const distances = graph.op('Sub', [graph.op('Unsqueeze', [places, graph.integers(1)]), places]);
  const table = graph.integers(...rowsByDistance(config));
  const tableRows = graph.op('Gather', [
    table,
    graph.op('Add', [distances, scalar(config.max_position_embeddings - 1)]),
  ]);
  const forQueries = graph.op('Expand', [tableRows, graph.integers(heads, 1, 1)]);
  const swapped = (x: string): string => graph.op('Transpose', [x], { perm: [0, 2, 1] });
  const forKeys = swapped(forQueries);
  const positions = layers.normalise('encoder.LayerNorm', layers.tensor('encoder.rel_embeddings.weight'));
  const scale = graph.constant(Float32Array.of(1 / Math.sqrt((3 * width) / heads)));

  let x = layers.normalise('embeddings.LayerNorm', layers.lookUp('embeddings.word_embeddings.weight', ids));
  for (let i = 0; i < config.num_hidden_layers; i++) {
    const layer = `encoder.layer.${i}`;
    const self = `${layer}.attention.self`;
    const [query, key] = [rows(layers.linear(`${self}.query_proj`, x)), layers.linear(`${self}.key_proj`, x)];
    // These hold no input, so onnxruntime works them out once, when it loads the model.
    const againstPositions = (content: string, projection: string, picks: string): string => {
      const scores = graph.op('MatMul', [content, columns(layers.exactLinear(`${self}.${projection}`, positions))]);
      return graph.op('GatherElements', [scores, picks], { axis: 2 });
    };
    const scores = graph.op('Sum', [
      graph.op('MatMul', [query, columns(key)]),
      againstPositions(query, 'key_proj', forQueries),
      swapped(againstPositions(rows(key), 'query_proj', forKeys)),
    ]);
    const attention = graph.op('Softmax', [graph.op('Mul', [scores, scale])]);
    const mixed = graph.op('MatMul', [attention, rows(layers.linear(`${self}.value_proj`, x))]);
    const attended = graph.op('Reshape', [
      graph.op('Transpose', [mixed], { perm: [1, 0, 2] }),
      graph.integers(1, -1, width),
    ]);
    x = layers.feedForward(layer, attended, x);
  }
  const pooled = graph.op('ms.Gelu', [layers.exactLinear('pooler.dense', layers.firstToken(x))]);
  return graph.finish(layers.exactLinear('classifier', pooled), 'logits');
}
