import fs from 'node:fs';

export interface Weights {
  shape(name: string): number[];
  /** Some or all rows of a tensor, in 32 bits. */
  read(name: string, firstRow?: number, rows?: number): Float32Array;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Half-precision floats, which Node 18 has no array for. Weights are never infinite. */
function fromHalves(bytes: ArrayBuffer): Float32Array {
  const halves = new Uint16Array(bytes);
  const floats = new Float32Array(halves.length);
  const bits = new Uint32Array(floats.buffer);
  // The sign and the other bits move to their places. The product then makes up for the exponents' different offsets.
  halves.forEach((half, i) => (bits[i] = ((half & 0x8000) << 16) | ((half & 0x7fff) << 13)));
  return floats.map((value) => value * 2 ** 112);
}

/** Reads tensors on demand, since a whole file can be larger than one allocation may be. */
export function withWeights<T>(file: string, work: (weights: Weights) => T): T {
  const handle = fs.openSync(file, 'r');
  function bytesAt(position: number, length: number): ArrayBuffer {
    const bytes = new Uint8Array(length);
    if (fs.readSync(handle, bytes, 0, length, position) !== length) throw new Error(`${file} is cut short`);
    return bytes.buffer;
  }
  try {
    const headerLength = Number(new DataView(bytesAt(0, 8)).getBigUint64(0, true));
    const header = JSON.parse(new TextDecoder().decode(bytesAt(8, headerLength))) as Record<string, Entry>;
    function entry(name: string): Entry {
      // A model with a task head keeps its encoder under a prefix.
      const found = header[name] ?? header[`bert.${name}`] ?? header[`roberta.${name}`] ?? header[`deberta.${name}`];
      if (found?.dtype !== 'F32' && found?.dtype !== 'F16') throw new Error(`${file} has no tensor of floats ${name}`);
      return found;
    }
    return work({
      shape: (name) => entry(name).shape,
      read(name, firstRow = 0, rows = Infinity) {
        const { dtype, shape, data_offsets: offsets } = entry(name);
        const [height = 1] = shape;
        const rowBytes = (offsets[1] - offsets[0]) / height;
        const position = 8 + headerLength + offsets[0] + firstRow * rowBytes;
        const bytes = bytesAt(position, Math.min(rows, height - firstRow) * rowBytes);
        return dtype === 'F16' ? fromHalves(bytes) : new Float32Array(bytes);
      },
    });
  } finally {
    fs.closeSync(handle);
  }
}
