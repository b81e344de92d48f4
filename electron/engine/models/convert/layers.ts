import type { Graph } from './onnx-graph';
import type { Weights } from './safetensors';

export interface EncoderConfig {
  hidden_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
}

/** The parts that transformer encoders share, each made from the weights of that name. */
export interface Layers {
  tensor(name: string): string;
  /** The rows of a table that the ids name. */
  lookUp(name: string, ids: string): string;
  /** A linear layer with 8-bit weights. */
  linear(name: string, x: string): string;
  /** A linear layer at full precision, for the small ones that decide a score. */
  exactLinear(name: string, x: string): string;
  normalise(name: string, x: string): string;
  /** All of an encoder layer that comes after attention. */
  feedForward(layer: string, attended: string, x: string): string;
  firstToken(x: string): string;
}

// With AVX2 and no VNNI, sums of full 8-bit products overflow 16 bits. Seven bits cannot.
const MATRIX_RANGE = 63;
const TABLE_RANGE = 127;
const ROWS_AT_ONCE = 4096;

/** Rounds each row to whole numbers within the range, with a scale of its own. */
function quantise(weights: Weights, name: string, range: number, transposed: boolean): [Int8Array, Float32Array] {
  const [height = 0, width = 0] = weights.shape(name);
  const values = new Int8Array(height * width);
  const scales = new Float32Array(height);
  for (let first = 0; first < height; first += ROWS_AT_ONCE) {
    const rows = weights.read(name, first, ROWS_AT_ONCE);
    for (let y = first; (y - first) * width < rows.length; y++) {
      const row = rows.subarray((y - first) * width, (y - first + 1) * width);
      const scale = row.reduce((most, value) => Math.max(most, Math.abs(value)), 0) / range || 1;
      scales[y] = scale;
      row.forEach((value, x) => (values[transposed ? x * height + y : y * width + x] = Math.round(value / scale)));
    }
  }
  return [values, scales];
}

export function createLayers(graph: Graph, weights: Weights, config: EncoderConfig): Layers {
  const tensor = (name: string): string => graph.constant(weights.read(name), weights.shape(name));
  const epsilon = { float: config.layer_norm_eps };

  function linear(name: string, x: string): string {
    const [values, scales] = quantise(weights, `${name}.weight`, MATRIX_RANGE, true);
    const matrix = graph.constant(values, weights.shape(`${name}.weight`).toReversed());
    return graph.op('ms.DynamicQuantizeMatMul', [x, matrix, graph.constant(scales), '', tensor(`${name}.bias`)]);
  }
  function addAndNormalise(name: string, x: string, skip: string): string {
    return graph.op('ms.SkipLayerNormalization', [x, skip, tensor(`${name}.weight`), tensor(`${name}.bias`)], {
      epsilon,
    });
  }

  return {
    tensor,
    lookUp(name, ids) {
      const [values, scales] = quantise(weights, name, TABLE_RANGE, false);
      const rows = graph.op('Cast', [graph.op('Gather', [graph.constant(values, weights.shape(name)), ids])], {
        to: 1,
      });
      return graph.op('Mul', [rows, graph.op('Gather', [graph.constant(scales, [scales.length, 1]), ids])]);
    },
    linear,
    exactLinear(name, x) {
      const matrix = graph.op('Transpose', [tensor(`${name}.weight`)]);
      return graph.op('Add', [graph.op('MatMul', [x, matrix]), tensor(`${name}.bias`)]);
    },
    normalise: (name, x) =>
      graph.op('LayerNormalization', [x, tensor(`${name}.weight`), tensor(`${name}.bias`)], { epsilon }),
    feedForward(layer, attended, x) {
      const mixed = addAndNormalise(
        `${layer}.attention.output.LayerNorm`,
        linear(`${layer}.attention.output.dense`, attended),
        x,
      );
      const wide = graph.op('ms.Gelu', [linear(`${layer}.intermediate.dense`, mixed)]);
      return addAndNormalise(`${layer}.output.LayerNorm`, linear(`${layer}.output.dense`, wide), mixed);
    },
    firstToken: (x) => graph.op('Gather', [x, graph.integers(0)], { axis: 1 }),
  };
}
