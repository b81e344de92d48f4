import type { EmbedderName } from '../../../shared/settings';
import { CONVERTED_NAME, type EmbedderSpec, type ModelFile, type ModelSpec } from './model-spec';

const CONVERTED = `onnx/${CONVERTED_NAME}_quantized.onnx`;
const NO_PREFIXES = { query: '', passage: '' };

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
    prefixes: NO_PREFIXES,
    pooling: 'mean',
    multilingual: false,
    unrelatedCosine: 0,
  };
}

export const EMBEDDERS: Record<EmbedderName, EmbedderSpec> = {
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
  'e5-small-v2': {
    name: 'e5-small-v2',
    repository: 'intfloat/e5-small-v2',
    revision: 'ffb93f3bd4047442299a41ebb6fa998a38507c52',
    files: [
      file('config.json', 615, '5dfb0363cd0243be179c03bcaafd1542d0fbb95e8cbcf575fff3e229342adc2f'),
      file('tokenizer.json', 711_396, 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66'),
      file('tokenizer_config.json', 314, 'ae83fa6ca0333117ff12606020af925d648667ef70d92ff7f27d781ba0ca4544'),
    ],
    conversion: {
      architecture: 'bert',
      from: file('model.safetensors', 133_466_304, '45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1'),
      to: file(CONVERTED, 34_288_234, '830355616f945a15d118683942adb0dec5f1a42b49919c56863c4db796432cb4'),
    },
    dtype: 'q8',
    maxTokens: 512,
    prefixes: { query: 'query: ', passage: 'passage: ' },
    pooling: 'mean',
    multilingual: false,
    unrelatedCosine: 0.72,
  },
  'paraphrase-multilingual-MiniLM-L12-v2': {
    name: 'paraphrase-multilingual-MiniLM-L12-v2',
    repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
    revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
    files: [
      file('config.json', 645, '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e'),
      file('tokenizer.json', 9_081_518, '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8'),
      file('tokenizer_config.json', 526, '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b'),
    ],
    conversion: {
      architecture: 'bert',
      from: file('model.safetensors', 470_641_600, 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b'),
      to: file(CONVERTED, 119_460_054, '2d5acb7d56ce2760037e6c2b041ffae786e07f971b68e96b1f0bc490e56319e5'),
    },
    dtype: 'q8',
    maxTokens: 256,
    prefixes: NO_PREFIXES,
    pooling: 'mean',
    multilingual: true,
    unrelatedCosine: 0,
  },
};

export const ENGLISH_EMBEDDER = EMBEDDERS['all-MiniLM-L6-v2'];
export const MULTILINGUAL_EMBEDDER = EMBEDDERS['paraphrase-multilingual-MiniLM-L12-v2'];

/** English only. */
export const RERANKER: ModelSpec = {
  name: 'ms-marco-MiniLM-L6-v2',
  repository: 'cross-encoder/ms-marco-MiniLM-L6-v2',
  revision: '233902d25c440f23af6f7d6e94d2946bac0bee0a',
  files: [
    file('config.json', 794, '380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc'),
    file('tokenizer.json', 711_396, 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66'),
    file('tokenizer_config.json', 1_330, 'a5c2e5a7b1a29a0702cd28c08a399b5ecc110c263009d17f7e3b415f25905fd8'),
  ],
  conversion: {
    architecture: 'bert-classifier',
    from: file('model.safetensors', 90_870_598, '821d1aa69520101d6e0737f78a042ae25b19e5cb9160701909d10434f4aeb0ae'),
    to: file(CONVERTED, 24_055_059, '006e2197d7ec5ce8e8a87dfc03d47a00eef561ce17ce87fd640c113f4ff95add'),
  },
  dtype: 'q8',
  maxTokens: 512,
};

/** For questions and notes in other languages. */
export const MULTILINGUAL_RERANKER: ModelSpec = {
  name: 'mmarco-mMiniLMv2-L12-H384-v1',
  repository: 'cross-encoder/mmarco-mMiniLMv2-L12-H384-v1',
  revision: '1427fd652930e4ba29e8149678df786c240d8825',
  files: [
    file('config.json', 891, 'cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77'),
    file('tokenizer.json', 17_082_660, '62c24cdc13d4c9952d63718d6c9fa4c287974249e16b7ade6d5a85e7bbb75626'),
    file('tokenizer_config.json', 435, 'e7fbfbfa6347b4e414c1cee50d142e2c2f9a895dad68b068ae83a8b564c3837e'),
  ],
  conversion: {
    architecture: 'roberta-classifier',
    from: file('model.safetensors', 470_592_698, '5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4'),
    to: file(CONVERTED, 120_041_222, 'e2d36f5e9c1fb8dc2d54cf7a3ec633565a9b368cf0161711817053537a060507'),
  },
  dtype: 'q8',
  maxTokens: 512,
};

/** Finds the words that answer a question, in English only. By deepset, under CC BY 4.0. */
export const READER: ModelSpec = {
  name: 'tinyroberta-squad2',
  repository: 'deepset/tinyroberta-squad2',
  revision: '12b287c9df677e28b07f0a023850dba68c997dbf',
  files: [
    file('config.json', 835, '7ce4cd7a367750fda5a31ac623632463a07f853fc65b1079c27ff4e8bb52ad67'),
    file('tokenizer.json', 1_355_881, '33465117406b9007673e8ba283f7f1383d9b5094df947481af60eec94ed7d7bd'),
    file('tokenizer_config.json', 383, '3b77521115e4231e4f4c7f7786ddc1e14710c90aae66ca2d8c92f5e1b0ca516c'),
  ],
  conversion: {
    architecture: 'roberta-reader',
    from: file('model.safetensors', 326_133_904, '39955cbf5f636762a2ef642b718c8c6e172d153c94a13de40b37efd00822cd80'),
    to: file(CONVERTED, 83_279_098, '250751473216ae5277eeeb3be67eb179d79af9508ba4079527875d44e14bde6c'),
  },
  dtype: 'q8',
  maxTokens: 512,
};

/** English only. Its logits are for contradiction, entailment and neither. */
export const CHECKER: ModelSpec = {
  name: 'nli-deberta-v3-xsmall',
  repository: 'cross-encoder/nli-deberta-v3-xsmall',
  revision: 'a150876415327c80daeff35ca6f68f5ed8cf5c24',
  files: [
    file('config.json', 1_053, '8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342'),
    file('tokenizer.json', 8_656_624, '5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964'),
    file('tokenizer_config.json', 1_346, 'f3eecd07c370ef0bf7dd3780d3cd68cf9c8b00c267e21a208ddcd8f82bfec1a6'),
  ],
  conversion: {
    architecture: 'deberta-classifier',
    from: file('model.safetensors', 283_353_172, '4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9'),
    to: file(CONVERTED, 86_960_871, '0ef325abfbbcc1d307cb129f719c23119bbbb32b181bcabef55959a269e4f095'),
  },
  dtype: 'q8',
  maxTokens: 512,
};
