import { digest } from '../base/digest';

export interface ModelFile {
  path: string;
  bytes: number;
  sha256: string;
}

export interface Conversion {
  from: ModelFile;
  /** The conversion is deterministic, so its result has a checksum too. */
  to: ModelFile;
  architecture: 'bert' | 'bert-classifier' | 'roberta-classifier' | 'roberta-reader' | 'deberta-classifier';
}

/** Files that are fetched once, and checked. */
export interface Download {
  name: string;
  /** The model hub, if missing. */
  host?: 'packages';
  repository: string;
  revision: string;
  files: ModelFile[];
  /** For a model whose makers' own weights are turned into ONNX on this machine. */
  conversion?: Conversion;
}

export interface ModelSpec extends Download {
  dtype: 'fp32' | 'q8';
  /** The longest input, special tokens included. */
  maxTokens: number;
}

export interface EmbedderSpec extends ModelSpec {
  /** What the model was trained to see before each kind of text. */
  prefixes: { query: string; passage: string };
  pooling: 'mean';
  multilingual: boolean;
  /** The cosine of unrelated texts, which differs widely between models. */
  unrelatedCosine: number;
}

/** RoBERTa is BERT with other conventions for positions and for pairs of texts. */
export const isRoberta = (conversion?: Conversion): boolean => conversion?.architecture.startsWith('roberta') ?? false;

export const CONVERTED_NAME = 'footnote';

/** Names a model and all that shapes its vectors, so that vectors of two models never meet. */
export function fingerprintOf({ name, files, conversion, prefixes, pooling }: EmbedderSpec): string {
  const checksums = [...files, conversion?.to].map((file) => file?.sha256);
  return `${name}@${digest(JSON.stringify([checksums, prefixes, pooling])).slice(0, 8)}`;
}
