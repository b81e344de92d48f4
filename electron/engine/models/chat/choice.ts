import type { ChatServer } from './chat-model';

// Listing models is instant on a server that works.
export const CHECK_TIMEOUT_MS = 5000;

/** What every kind of server is asked to find. */
export interface Choice {
  address: string;
  /** Empty means that Footnote chooses, among local models only. */
  wanted: string;
  /** Whether notes may go to this place off the machine. */
  isAllowed: (destination: string) => boolean;
}

export function needsConsent(host: string, destination: string): ChatServer {
  const advice = `Your notes would be sent to another machine: ${destination}. Allow that in the app, or choose a local model.`;
  return { host, status: 'needs-consent', models: [], destination, advice };
}
