import { digest } from '../digest';

export interface ModelFile {
  path: string;
  bytes: number;
  sha256: string;
}

export interface ModelSpec {
  name: string;
  repository: string;
  revision: string;
  files: ModelFile[];
  dtype: 'fp32' | 'q8';
  /** The longest input that the model was trained for, special tokens included. */
  maxTokens: number;
}

export interface EmbedderSpec extends ModelSpec {
  /** Below this cosine, a passage says nothing on the question. */
  relevantCosine: number;
}

function file(path: string, bytes: number, sha256: string): ModelFile {
  return { path, bytes, sha256 };
}

function miniLm(name: string, dtype: ModelSpec['dtype'], weights: ModelFile): EmbedderSpec {
  return {
    name,
    repository: 'Xenova/all-MiniLM-L6-v2',
    revision: '751bff37182d3f1213fa05d7196b954e230abad9',
    files: [
      file('config.json', 650, '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7'),
      file('tokenizer.json', 711_661, 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0'),
      file('tokenizer_config.json', 366, '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3'),
      weights,
    ],
    dtype,
    maxTokens: 256,
    relevantCosine: 0.35,
  };
}

export const EMBEDDERS = {
  'all-MiniLM-L6-v2': miniLm(
    'all-MiniLM-L6-v2',
    'q8',
    file('onnx/model_quantized.onnx', 22_972_370, 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1'),
  ),
  'all-MiniLM-L6-v2-fp32': miniLm(
    'all-MiniLM-L6-v2-fp32',
    'fp32',
    file('onnx/model.onnx', 90_387_606, '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e'),
  ),
};

/** Names a model and all that shapes its vectors, so that vectors of two models never meet. */
export function fingerprintOf({ name, files, dtype }: EmbedderSpec): string {
  return `${name}@${digest(JSON.stringify([files.map(({ sha256 }) => sha256), dtype])).slice(0, 8)}`;
}
