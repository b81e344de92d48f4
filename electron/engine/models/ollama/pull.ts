import { codeOf, FootnoteError } from '../../../../shared/errors';
import type { Call } from '../../../../shared/rpc';
import type { Progress } from '../../../../shared/state';
import { createPace } from '../../base/pace';
import { clientFor } from './client';

const BROKEN_OFF =
  'Ollama stopped before it was complete. Check that Ollama is running, then try again: it goes on where it was.';
// Ollama gives no codes for these, so its words are all that there is to go by.
const CAUSES: [RegExp, string][] = [
  [/no space|not enough space|quota/i, 'the disk is full. Free some space, then try again.'],
  [/newer version/i, 'it needs a newer Ollama. Update Ollama, then try again.'],
  [
    /permission denied|access is denied|read-only/i,
    'Ollama may not write to its models folder. Check its permissions.',
  ],
  [/digest mismatch/i, 'it was damaged on the way. Try again.'],
  [
    /dial tcp|no such host|timeout|connection re|tls|x509|max retries|EOF|proxy/i,
    'Ollama cannot reach its library of models. Check that this machine is online, then try again.',
  ],
  [/does not exist|not found|invalid model name/i, "Ollama's library has no model of that name. Check its spelling."],
  [/did not receive done/i, BROKEN_OFF],
];

function explainPull(error: unknown, name: string): string {
  // Only a failed connection to Ollama has a code.
  if (codeOf(error)) return BROKEN_OFF;
  const said = error instanceof Error ? error.message : '';
  const known = CAUSES.find(([words]) => words.test(said));
  return known?.[1] ?? `Ollama refused. To see why, run: ollama pull ${name}`;
}

/** Has Ollama download a model. What a cancelled pull got is kept by Ollama for the next. */
export async function pullModel(host: string, name: string, { signal, onProgress }: Call<Progress>): Promise<void> {
  const pace = createPace();
  // Ollama reports each layer on its own.
  const layers = new Map<string, { completed?: number; total: number }>();
  const sum = (field: 'completed' | 'total'): number =>
    [...layers.values()].reduce((all, layer) => all + (layer[field] ?? 0), 0);
  try {
    for await (const part of await clientFor(host, signal, 'lines').pull({ model: name, stream: true })) {
      if (part.digest) layers.set(part.digest, part);
      onProgress(pace(sum('completed'), sum('total')));
    }
  } catch (error) {
    if (!signal.aborted)
      throw new FootnoteError('unavailable', `${name} could not be downloaded: ${explainPull(error, name)}`);
  }
}
