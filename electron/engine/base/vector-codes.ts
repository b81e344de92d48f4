// A code stands for a vector in 1/27 of its bytes: its id, a scale, and the sign of each of its differences from its
// cluster's centroid. That estimates a cosine well enough to choose which vectors to read in full.
const HEADER_BYTES = 8;
const BYTE_VALUES = 256;

const sizeOf = (dimensions: number): number => HEADER_BYTES + dimensions / 8;
const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function encode(id: number, vector: Float32Array, centroid: Float32Array): Uint8Array {
  const code = new Uint8Array(sizeOf(vector.length));
  let [squares, sizes] = [0, 0];
  for (let i = 0; i < vector.length; i++) {
    const difference = (vector[i] as number) - (centroid[i] as number);
    squares += difference ** 2;
    sizes += Math.abs(difference);
    if (difference > 0) (code[HEADER_BYTES + (i >> 3)] as number) |= 1 << (i & 7);
  }
  viewOf(code).setUint32(0, id, true);
  // This scale makes the estimate unbiased.
  viewOf(code).setFloat32(4, sizes > 0 ? squares / sizes : 0, true);
  return code;
}

/** Gives the very same bytes if they hold none of the ids. */
export function withoutIds(codes: Uint8Array, dimensions: number, ids: Set<number>): Uint8Array {
  const [size, view] = [sizeOf(dimensions), viewOf(codes)];
  const kept: number[] = [];
  for (let at = 0; at < codes.length; at += size) if (!ids.has(view.getUint32(at, true))) kept.push(at);
  return kept.length * size === codes.length ? codes : Buffer.concat(kept.map((at) => codes.subarray(at, at + size)));
}

/** For each byte of a code and each value that it can have, the query's dot product with those eight signs. */
export function tableFor(query: Float32Array): Float32Array {
  const table = new Float32Array((query.length / 8) * BYTE_VALUES);
  for (let byte = 0; byte < query.length / 8; byte++) {
    const row = byte * BYTE_VALUES;
    table[row] = -query.subarray(byte * 8, byte * 8 + 8).reduce((sum, value) => sum + value);
    for (let value = 1; value < BYTE_VALUES; value++) {
      const bit = 31 - Math.clz32(value);
      table[row + value] = (table[row + value - (1 << bit)] as number) + 2 * (query[byte * 8 + bit] as number);
    }
  }
  return table;
}

/** Offers each code's estimated cosine, and counts them. `base` is the query's dot product with the centroid. */
export function estimate(
  codes: Uint8Array,
  table: Float32Array,
  base: number,
  offer: (id: number, score: number) => void,
): number {
  const view = viewOf(codes);
  const size = HEADER_BYTES + table.length / BYTE_VALUES;
  for (let at = 0; at < codes.length; at += size) {
    let even = 0;
    let odd = 0;
    for (let i = at + HEADER_BYTES, row = 0; i < at + size; i += 4, row += 4 * BYTE_VALUES) {
      const bytes = view.getUint32(i, true);
      even += (table[row + (bytes & 255)] as number) + (table[row + 256 + ((bytes >>> 8) & 255)] as number);
      odd += (table[row + 512 + ((bytes >>> 16) & 255)] as number) + (table[row + 768 + (bytes >>> 24)] as number);
    }
    offer(view.getUint32(at, true), base + view.getFloat32(at + 4, true) * (even + odd));
  }
  return codes.length / size;
}
