import fs from 'node:fs';

export interface Weights {
  shape(name: string): number[];
  /** Some or all rows of a 32-bit tensor. */
  read(name: string, firstRow?: number, rows?: number): Float32Array;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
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
      if (found?.dtype !== 'F32') throw new Error(`${file} has no 32-bit tensor ${name}`);
      return found;
    }
    return work({
      shape: (name) => entry(name).shape,
      read(name, firstRow = 0, rows = Infinity) {
        const { shape, data_offsets: offsets } = entry(name);
        const [height = 1] = shape;
        const rowBytes = (offsets[1] - offsets[0]) / height;
        const position = 8 + headerLength + offsets[0] + firstRow * rowBytes;
        return new Float32Array(bytesAt(position, Math.min(rows, height - firstRow) * rowBytes));
      },
    });
  } finally {
    fs.closeSync(handle);
  }
}
