import { PbfWriter } from 'pbf';

type Data = Float32Array | Int8Array | BigInt64Array;
/** A whole number, a float or a list of whole numbers. */
type Attribute = number | { float: number } | number[];

/** Builds an ONNX model. Values are named by the strings that its methods return. */
export interface Graph {
  /** A batch of one row of tokens. */
  input(name: string): string;
  constant(data: Data, shape?: number[]): string;
  integers(...values: number[]): string;
  /** An operator of the standard set or, with the prefix "ms.", one of onnxruntime's own. */
  op(type: string, inputs: string[], attributes?: Record<string, Attribute>): string;
  /** The file's bytes, with this value as the model's one output. */
  finish(value: string, name: string): Uint8Array;
}

// Field numbers and type codes are those of onnx.proto.
const FLOAT = 1;
const INT8 = 3;
const INT64 = 7;
const IR_VERSION = 8;
const OPERATOR_SETS = { '': 17, 'com.microsoft': 1 };

type Fields = (out: PbfWriter) => void;

function message(field: number, fields: Fields): Fields {
  return (out) => out.writeMessage(field, () => fields(out), undefined);
}

function valueInfo(field: number, name: string, type: number): Fields {
  const tensorType = message(1, (out) => out.writeVarintField(1, type));
  return message(field, (out) => {
    out.writeStringField(1, name);
    message(2, tensorType)(out);
  });
}

function attribute(name: string, value: Attribute): Fields {
  return message(5, (out) => {
    out.writeStringField(1, name);
    if (typeof value === 'number') out.writeVarintField(3, value);
    else if (Array.isArray(value)) for (const item of value) out.writeVarintField(8, item);
    else out.writeFloatField(2, value.float);
    out.writeVarintField(20, typeof value === 'number' ? 2 : Array.isArray(value) ? 7 : 1);
  });
}

export function createGraph(): Graph {
  const parts: Fields[] = [];

  function node(type: string, inputs: string[], attributes: Record<string, Attribute>, output: string): string {
    parts.push(
      message(1, (out) => {
        for (const input of inputs) out.writeStringField(1, input);
        out.writeStringField(2, output);
        out.writeStringField(4, type.replace('ms.', ''));
        for (const [name, value] of Object.entries(attributes)) attribute(name, value)(out);
        if (type.startsWith('ms.')) out.writeStringField(7, 'com.microsoft');
      }),
    );
    return output;
  }

  function constant(data: Data, shape = [data.length]): string {
    const name = `c${parts.length}`;
    parts.push(
      message(5, (out) => {
        for (const size of shape) out.writeVarintField(1, size);
        out.writeVarintField(2, data instanceof Float32Array ? FLOAT : data instanceof Int8Array ? INT8 : INT64);
        out.writeStringField(8, name);
        out.writeBytesField(9, new Uint8Array(data.buffer, data.byteOffset, data.byteLength));
      }),
    );
    return name;
  }

  return {
    input(name) {
      parts.push(valueInfo(11, name, INT64));
      return name;
    },
    constant,
    integers: (...values) => constant(BigInt64Array.from(values, BigInt)),
    op: (type, inputs, attributes = {}) => node(type, inputs, attributes, `v${parts.length}`),
    finish(value, name) {
      parts.push(valueInfo(12, node('Identity', [value], {}, name), FLOAT), (out) => out.writeStringField(2, 'model'));
      const out = new PbfWriter();
      out.writeVarintField(1, IR_VERSION);
      message(7, () => parts.forEach((part) => part(out)))(out);
      for (const [domain, version] of Object.entries(OPERATOR_SETS)) {
        message(8, () => {
          out.writeStringField(1, domain);
          out.writeVarintField(2, version);
        })(out);
      }
      return out.finish();
    },
  };
}
