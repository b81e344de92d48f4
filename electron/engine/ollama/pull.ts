import { FootnoteError, messageOf } from '../../../shared/errors';
import type { Call } from '../../../shared/rpc';
import type { Progress } from '../../../shared/state';
import { createPace } from '../pace';
import { clientFor } from './client';

/** Has Ollama download a model. What a cancelled pull got is kept by Ollama for the next. */
export async function pullModel(host: string, name: string, { signal, onProgress }: Call<Progress>): Promise<void> {
  const pace = createPace();
  // Ollama reports each layer on its own.
  const layers = new Map<string, { completed?: number; total: number }>();
  const sum = (field: 'completed' | 'total'): number =>
    [...layers.values()].reduce((all, layer) => all + (layer[field] ?? 0), 0);
  try {
    for await (const part of await clientFor(host, signal).pull({ model: name, stream: true })) {
      if (part.digest) layers.set(part.digest, part);
      onProgress(pace(sum('completed'), sum('total')));
    }
  } catch (error) {
    if (!signal.aborted) throw new FootnoteError('unavailable', `${name} could not be downloaded: ${messageOf(error)}`);
  }
}
