import { once } from 'node:events';
import { FootnoteError } from '../../../shared/errors';
import { startServer } from '../serve/server';
import { startEngine } from './start-engine';
import { print } from './terminal';

export async function serveCommand(path: string | undefined, { port }: { port: number }): Promise<void> {
  const token = process.env['FOOTNOTE_TOKEN'] || undefined;
  if (token && !/^[!-~]{16,}$/.test(token))
    throw new FootnoteError(
      'bad-request',
      'FOOTNOTE_TOKEN must be at least 16 letters, digits or signs, without spaces.',
    );
  const engine = startEngine('session');
  try {
    const folder = path === undefined ? undefined : await engine.call('openFolder', { path });
    const server = await startServer(engine, __dirname, { port, folder, token });
    print(`Footnote is running. Open this address in a browser, and press Ctrl+C here to stop:\n${server.url}`);
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
    server.close();
  } finally {
    await engine.close();
  }
}
