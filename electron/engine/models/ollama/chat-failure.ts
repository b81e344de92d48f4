import { codeOf, FootnoteError, messageOf } from '../../../../shared/errors';
import { GARBLED, StatusError } from './client';

const RESTART = 'Check that Ollama is running, then try again.';
const SMALLER = 'Close other programs, or choose a smaller model in Settings.';

/** What Ollama or its client library says, and what that means for the user. The first match counts. */
const MEANINGS: [RegExp, string][] = [
  [new RegExp(GARBLED), 'Part of its reply was garbled. Try again, and check any proxy in front of Ollama.'],
  [/did not receive done|missing body/i, `Ollama ended its reply before it was finished. ${RESTART}`],
  [/\bmemory\b|cudaMalloc|unable to allocate/i, `There is not enough free memory for the model. ${SMALLER}`],
  [/runner|llama-server|\bEOF\b/i, `The model crashed inside Ollama, which is often for lack of memory. ${SMALLER}`],
  [/model .*not found/i, 'Ollama no longer has the model. Download it again, or choose another in Settings.'],
  [/server busy|too many requests/i, 'Ollama is busy with other requests. Try again in a moment.'],
  [/context (?:length|size|window)/i, 'The question and its passages are too long for the model. Ask more briefly.'],
];

/** Why a chat request failed and what to do about it, in whole sentences. */
export function explainChatFailure(error: unknown): string {
  if (error instanceof FootnoteError) return error.message;
  // Only the system's errors have a code.
  if (codeOf(error)) return `The connection to Ollama was lost. ${RESTART}`;
  if (error instanceof StatusError && [401, 403].includes(error.status))
    return 'The server refused access to the model. Sign in to it, or choose another model in Settings.';
  if (error instanceof TypeError)
    return 'The reply was not in the form that Ollama gives. Check the server in Settings.';
  const said = messageOf(error);
  const meaning = MEANINGS.find(([pattern]) => pattern.test(said))?.[1];
  return meaning ?? `Ollama reported a fault (“${said}”). Try again, or choose another model in Settings.`;
}
