import { isRoberta, type Conversion } from '../model-spec';
import { createLayers, type EncoderConfig } from './layers';
import { createGraph } from './onnx-graph';
import type { Weights } from './safetensors';

// RoBERTa keeps the first rows of its table of positions for padding.
const ROBERTA_FIRST_POSITION = 2;

/**
 * A BERT or RoBERTa encoder for one unpadded text. It gives each token's state, or the logits of its head: a classifier's
 * for the whole text, and a reader's for each token as the start and the end of an answer.
 */
export function buildBert(weights: Weights, config: EncoderConfig, conversion: Conversion): Uint8Array {
  const classifies = conversion.architecture.endsWith('classifier');
  const graph = createGraph();
  const layers = createLayers(graph, weights, config);
  const ids = graph.input('input_ids');
  const length = graph.op('Shape', [ids], { start: 1 });
  function positions(): string {
    const table = layers.tensor('embeddings.position_embeddings.weight');
    if (!isRoberta(conversion)) return graph.op('Slice', [table, graph.integers(0), length]);
    const first = graph.integers(ROBERTA_FIRST_POSITION);
    return graph.op('Slice', [table, first, graph.op('Add', [length, first])]);
  }
  const embeddings = [
    layers.lookUp('embeddings.word_embeddings.weight', ids),
    positions(),
    graph.op('Gather', [layers.tensor('embeddings.token_type_embeddings.weight'), graph.input('token_type_ids')]),
  ];
  let x = layers.normalise('embeddings.LayerNorm', graph.op('Sum', embeddings));

  for (let i = 0; i < config.num_hidden_layers; i++) {
    const layer = `encoder.layer.${i}`;
    const [key, value] = [
      layers.linear(`${layer}.attention.self.key`, x),
      layers.linear(`${layer}.attention.self.value`, x),
    ];
    // The head reads only the first token, so the last layer need not work out the others.
    if (classifies && i === config.num_hidden_layers - 1) x = layers.firstToken(x);
    const query = layers.linear(`${layer}.attention.self.query`, x);
    const attended = graph.op('ms.MultiHeadAttention', [query, key, value], { num_heads: config.num_attention_heads });
    x = layers.feedForward(layer, attended, x);
  }
  if (conversion.architecture === 'roberta-reader') return graph.finish(layers.exactLinear('qa_outputs', x), 'logits');
  if (!classifies) return graph.finish(x, 'last_hidden_state');
  const [pooler, output] = isRoberta(conversion)
    ? ['classifier.dense', 'classifier.out_proj']
    : ['pooler.dense', 'classifier'];
  return graph.finish(layers.exactLinear(output, graph.op('Tanh', [layers.exactLinear(pooler, x)])), 'logits');
}
