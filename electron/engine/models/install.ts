import fs from 'node:fs';
import path from 'node:path';
import { FootnoteError } from '../../../shared/errors';
import { withLock } from '../base/lock';
import { createThread } from '../base/thread';
import type { ConvertApi } from './convert/convert-worker';
import { downloadModel, missingFiles, type DownloadOptions } from './download';
import type { Download, ModelFile } from './model-spec';

export async function isInstalled({ files, conversion }: Download, folder: string): Promise<boolean> {
  return (await missingFiles(folder, conversion ? [...files, conversion.to] : files)).length === 0;
}

const bytesOf = (files: ModelFile[]): number => files.reduce((sum, { bytes }) => sum + bytes, 0);

export function downloadBytes({ files, conversion }: Download): number {
  return bytesOf(conversion ? [...files, conversion.from] : files);
}

/** Quick, since it reads none of the files. */
export function seemsInstalled({ files, conversion }: Download, folder: string): boolean {
  return (conversion ? [...files, conversion.to] : files).every((file) => fs.existsSync(path.join(folder, file.path)));
}

/** Downloads a model and, where its makers publish no ONNX file that we can check, converts their weights. */
export async function installModel(
  spec: Download,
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
    const onProgress = (done: number): void => options.onProgress(bytesOf(spec.files) + done);
    await downloadModel({ ...spec, files: [conversion.from] }, folder, { ...options, onProgress });
    const thread = createThread<ConvertApi>(path.join(options.workerFolder, 'convert-worker.cjs'));
    await thread.call('convert', { folder, conversion }).finally(() => thread.stop());
    if (!(await isInstalled(spec, folder)))
      throw new FootnoteError('model-unavailable', 'its conversion did not match the checksum. Try again.');
    // Four times the size of the result, and no longer needed.
    if (!wasProvided) fs.rmSync(weights);
  });
}
