import os from 'node:os';
import path from 'node:path';
import { ollamaPlaces } from '../models/ollama/this-machine';

export interface EngineConfig {
  dataFolder: string;
  modelsFolder: string;
  /** Where the built worker scripts are. */
  workerFolder: string;
  sampleFolder: string;
  hubEndpoint: string;
  /** These two come before the user's settings. */
  ollamaHost?: string;
  ollamaModel?: string;
  ollamaPlaces: string[];
  /**
   * A session remembers and watches its folders. A command opens one, brings it up to date and ends.
   * A service opens one and watches it.
   */
  mode: 'session' | 'command' | 'service';
}

function usualDataFolder(env: NodeJS.ProcessEnv): string {
  const home = os.homedir();
  if (process.platform === 'darwin') return path.join(home, 'Library', 'Application Support', 'Footnote');
  if (process.platform === 'win32')
    return path.join(env['LOCALAPPDATA'] || path.join(home, 'AppData', 'Local'), 'Footnote');
  return path.join(env['XDG_DATA_HOME'] || path.join(home, '.local', 'share'), 'footnote');
}

export function dataFolderFrom(env: NodeJS.ProcessEnv): string {
  return path.resolve(env['FOOTNOTE_DATA'] || usualDataFolder(env));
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
    ollamaHost: env['OLLAMA_HOST'],
    ollamaModel: env['OLLAMA_MODEL'],
    ollamaPlaces: ollamaPlaces(env),
    mode,
  };
}
