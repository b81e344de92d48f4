import fs from 'node:fs';
import path from 'node:path';
import { explain } from '../../../../shared/errors';
import type { ChatServerState, Finding } from '../../../../shared/state';
import type { EngineConfig } from '../../base/config';
import {
  CHECKER,
  ENGLISH_EMBEDDER,
  MULTILINGUAL_EMBEDDER,
  MULTILINGUAL_RERANKER,
  READER,
  RERANKER,
} from '../../models/catalog';
import { isInstalled } from '../../models/install';
import type { ModelSpec } from '../../models/model-spec';
import type { ModelApi } from '../../models/model-worker';
import { createThread } from '../../base/thread';

// What the largest model needs while it is converted.
const ENOUGH_GB = 0.7;
// These are fetched only when they are first needed.
const ON_DEMAND = [CHECKER, MULTILINGUAL_EMBEDDER, MULTILINGUAL_RERANKER];

export function checkDisk(dataFolder: string): Finding {
  const { bavail, bsize } = fs.statfsSync(dataFolder);
  const free = (bavail * bsize) / 1e9;
  const finding = { subject: 'Data folder', detail: `${dataFolder}, with ${free.toFixed(1)} GB free.` };
  return free >= ENOUGH_GB
    ? { ...finding, status: 'ok' }
    : { ...finding, status: 'warning', fix: 'Free some space, or set FOOTNOTE_DATA to a folder on another disk.' };
}

async function checkModel(
  spec: ModelSpec,
  { modelsFolder, workerFolder, hubEndpoint }: EngineConfig,
): Promise<Finding> {
  const subject = `Model ${spec.name}`;
  const folder = path.join(modelsFolder, spec.repository);
  if (!(await isInstalled(spec, folder))) {
    const isAbsent = !spec.files.some((file) => fs.existsSync(path.join(folder, file.path)));
    if (isAbsent && ON_DEMAND.includes(spec)) return { subject, status: 'ok', detail: 'It has not been needed yet.' };
    return {
      subject,
      status: spec === ENGLISH_EMBEDDER ? 'failed' : 'warning',
      detail: isAbsent ? 'It is not downloaded.' : 'It is incomplete, or does not match its checksums.',
      fix: `It is fetched from ${hubEndpoint} when it is next needed, as by: footnote index <folder>. HF_ENDPOINT names a mirror.`,
    };
  }
  const thread = createThread<ModelApi>(path.join(workerFolder, 'model-worker.cjs'));
  try {
    await thread.call('load', { spec, folder, threads: 1 });
    return { subject, status: 'ok', detail: 'It is intact, and loads.' };
  } catch (error) {
    return {
      subject,
      status: 'failed',
      detail: `It does not load: ${explain(error)}`,
      fix: 'Until it loads, search goes without it. On an Intel Mac, only keyword search can work.',
    };
  } finally {
    await thread.stop();
  }
}

export async function checkModels(chosen: ModelSpec[], config: EngineConfig): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const spec of new Set(chosen)) findings.push(await checkModel(spec, config));
  return findings;
}

export function checkChatModel({ host, isCompatible, chosen, destination, advice }: ChatServerState): Finding {
  const subject = isCompatible ? 'Chat server' : 'Ollama';
  if (!chosen)
    return { subject, status: 'warning', detail: 'There is no chat model, so answers are quotes.', fix: advice };
  return {
    subject,
    status: 'ok',
    detail: `${chosen} at ${host}.${destination ? ` Notes are sent to ${destination}.` : ''}`,
  };
}

export const OPTIONAL_MODELS = [RERANKER, READER, ...ON_DEMAND];
