import { createLayers, type EncoderConfig } from './layers';
import { createGraph } from './onnx-graph';
import type { Weights } from './safetensors';

/**
 * A BERT encoder for one unpadded text. It gives each token's state or, with `classifies`, its head's logits.
 */
export function buildBert(weights: Weights, config: EncoderConfig, classifies: boolean): Uint8Array {
  const graph = createGraph();
  const layers = createLayers(graph, weights, config);
  const ids = graph.input('input_ids');
  const length = graph.op('Shape', [ids], { start: 1 });
  const embeddings = [
    layers.lookUp('embeddings.word_embeddings.weight', ids),
    graph.op('Slice', [layers.tensor('embeddings.position_embeddings.weight'), graph.integers(0), length]),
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
  if (!classifies) return graph.finish(x, 'last_hidden_state');
  return graph.finish(
    layers.exactLinear('classifier', graph.op('Tanh', [layers.exactLinear('pooler.dense', x)])),
    'logits',
  );
}
