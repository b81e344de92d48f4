import { codeOf, explain, rootOf } from '../../../../shared/errors';
import type { ChatServerState } from '../../../../shared/state';
import { isThisMachine } from './address';
import { StatusError } from './client';
import { modelToSuggest } from './this-machine';

type Fault = Required<Pick<ChatServerState, 'status' | 'advice'>>;

// A port that Docker or a tunnel forwards takes the connection, and drops it if nothing is behind.
const NOBODY_THERE = ['ECONNREFUSED', 'ECONNRESET', 'EPIPE'];
const CHECK_ADDRESS = 'Check the address in Settings, or in OLLAMA_HOST if that is set.';

export function hanging(host: string): Fault {
  const step = isThisMachine(host) ? 'quit it and start it again' : 'check that machine and the network';
  return { status: 'hanging', advice: `Ollama at ${host} does not reply. If that lasts, ${step}.` };
}

function refusal(host: string, status: number): string {
  if (status >= 500) return `Ollama at ${host} reports a fault of its own (status ${status}). Restart it.`;
  if (status === 401 || status === 403)
    return `The server at ${host} does not let Footnote in (status ${status}). ${CHECK_ADDRESS}`;
  return `What answers at ${host} is not Ollama (status ${status}). ${CHECK_ADDRESS}`;
}

/** What it means that the server's models could not be listed, and the next step. */
export function explainFailure(error: unknown, host: string, isInstalled: boolean): Fault {
  if (error instanceof StatusError) return { status: 'unusable', advice: refusal(host, error.status) };
  const code = codeOf(rootOf(error));
  // The connection worked, so it was the reply that could not be read.
  if (code === undefined)
    return { status: 'unusable', advice: `What answers at ${host} is not Ollama. ${CHECK_ADDRESS}` };
  if (!isThisMachine(host) || !NOBODY_THERE.includes(code))
    return { status: 'unusable', advice: `Ollama at ${host} cannot be used: ${explain(error)}` };
  const pull = `ollama pull ${modelToSuggest().name}`;
  if (isInstalled) {
    const advice = `Ollama is not running at ${host}. Start it for written answers. If it has no model yet, run: ${pull}`;
    return { status: 'stopped', advice };
  }
  const advice = `Ollama was not found at ${host}. Install it from ollama.com. For written answers, run: ${pull}`;
  return { status: 'missing', advice };
}
