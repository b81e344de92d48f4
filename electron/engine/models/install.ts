import fs from 'node:fs';
import path from 'node:path';
import { withLock } from '../store/lock';
import { createThread } from '../thread';
import type { ConvertApi } from './convert/convert-worker';
import { downloadModel, missingFiles, type DownloadOptions } from './download';
import type { ModelSpec } from './model-spec';

export async function isInstalled({ files, conversion }: ModelSpec, folder: string): Promise<boolean> {
  return (await missingFiles(folder, conversion ? [...files, conversion.to] : files)).length === 0;
}

/** Downloads a model and, where its makers publish no ONNX file that we can check, converts their weights. */
export async function installModel(
  spec: ModelSpec,
  folder: string,
  options: DownloadOptions & { workerFolder: string },
): Promise<void> {
  const { conversion } = spec;
  await downloadModel(spec, folder, options);
  if (!conversion || (await isInstalled(spec, folder))) return;
  await withLock(path.join(folder, 'convert.lock'), options, async () => {
    if (await isInstalled(spec, folder)) return;
    const weights = path.join(folder, conversion.from.path);
    const wasProvided = fs.existsSync(weights);
    await downloadModel({ ...spec, files: [conversion.from] }, folder, options);
    const thread = createThread<ConvertApi>(path.join(options.workerFolder, 'convert-worker.cjs'));
    await thread.call('convert', { folder, conversion }).finally(() => thread.stop());
    if (!(await isInstalled(spec, folder))) throw new Error('its conversion did not match the checksum');
    // Four times the size of the result, and no longer needed.
    if (!wasProvided) fs.rmSync(weights);
  });
}
