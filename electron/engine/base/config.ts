import path from 'node:path';
import { dataFolderFrom } from '../../common/data-folder';

export type Fetch = (url: string, init: { headers?: Record<string, string>; signal: AbortSignal }) => Promise<Response>;

export interface EngineConfig {
  dataFolder: string;
  modelsFolder: string;
  /** Where the built worker scripts are. */
  workerFolder: string;
  sampleFolder: string;
  hubEndpoint: string;
  /** Where OCR's languages come from. */
  ocrEndpoint: string;
  /** For downloads only. A host puts one here that knows the way through a proxy. */
  fetch: Fetch;
  /** Set for a run that only indexes, so that it loads no model that it has no use for. */
  trustsModels?: boolean;
  /** These come before the user's settings. */
  chatUrl?: string;
  chatKey?: string;
  ollamaHost?: string;
  ollamaModel?: string;
  ollamaPlaces: string[];
  /**
   * A session remembers and watches its folders. A command opens one, brings it up to date and ends.
   * A service opens one and watches it.
   */
  mode: 'session' | 'command' | 'service';
}

/** Where Ollama's program would be. An app started from the desktop often has a short PATH. */
function ollamaPlaces(env: NodeJS.ProcessEnv): string[] {
  const folders = (env['PATH'] ?? '').split(path.delimiter).filter(Boolean);
  if (process.platform === 'win32') {
    return [...folders, path.join(env['LOCALAPPDATA'] ?? '', 'Programs', 'Ollama')].map((folder) =>
      path.join(folder, 'ollama.exe'),
    );
  }
  const usual =
    process.platform === 'darwin'
      ? ['/Applications/Ollama.app', '/opt/homebrew/bin/ollama', '/usr/local/bin/ollama']
      : [];
  return [...folders.map((folder) => path.join(folder, 'ollama')), ...usual];
}

/** `buildFolder` is where the running bundle lies. */
export function configFrom(env: NodeJS.ProcessEnv, buildFolder: string, mode: EngineConfig['mode']): EngineConfig {
  const dataFolder = dataFolderFrom(env);
  // Threads and native code need real files, which a packaged app keeps beside its archive.
  const onDisk = buildFolder.replace(/app\.asar(?=[\\/])/, 'app.asar.unpacked');
  return {
    dataFolder,
    modelsFolder: path.resolve(env['FOOTNOTE_MODELS'] || path.join(dataFolder, 'models')),
    workerFolder: onDisk,
    sampleFolder: path.join(onDisk, '..', 'assets', 'sample-notes'),
    hubEndpoint: env['HF_ENDPOINT'] || 'https://huggingface.co',
    ocrEndpoint: env['FOOTNOTE_OCR_ENDPOINT'] || 'https://cdn.jsdelivr.net/npm',
    fetch: (url, init) => fetch(url, init),
    chatUrl: env['FOOTNOTE_CHAT_URL'],
    chatKey: env['FOOTNOTE_CHAT_KEY'],
    ollamaHost: env['OLLAMA_HOST'],
    ollamaModel: env['OLLAMA_MODEL'],
    ollamaPlaces: ollamaPlaces(env),
    mode,
  };
}
