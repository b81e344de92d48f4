import { version } from '../../package.json';
import { paramSchemas, type CheckedApi, type EngineClient, type MethodName } from '../../shared/contract';
import { FootnoteError, toFootnoteError } from '../../shared/errors';
import { dispatchTo, type Call, type Dispatch } from '../../shared/rpc';
import type { EngineState } from '../../shared/state';
import { validate } from '../../shared/validate';
import { createLog, type Log } from '../common/log';
import { createChatServers } from './app/chat-servers';
import { createHandlers } from './app/handlers/handlers';
import { keepBackups } from './app/keep-backups';
import { createOpenFolders } from './app/open-folders';
import { createStateFeed } from './app/state-feed';
import type { EngineConfig } from './base/config';
import { logChanges } from './base/log-changes';
import { createModels, type Models } from './models/models';
import { openUserData } from './store/user-data';

export { configFrom, type EngineConfig } from './base/config';
export { restoreUserData } from './store/user-data';

export interface Engine {
  call: EngineClient;
  /** `call` for messages from another process, which may hold anything. */
  dispatch: Dispatch;
  close: () => Promise<void>;
}

/** The engine's one entrance. */
export function createEngine(config: EngineConfig): Engine {
  const feed = createStateFeed((): EngineState => {
    const order = preferences.folders();
    const states = folders.all().map((opened) => opened.state());
    states.sort((a, b) => order.indexOf(a.folder) - order.indexOf(b.folder));
    return {
      folders: states,
      models: models.states(),
      settings: preferences.settings(),
      consents: preferences.consents(),
      areChatsDamaged: userData.isDamaged(),
    };
  });
  const userData = openUserData(config.dataFolder, feed.changed);
  const { preferences } = userData;
  const models: Models = createModels({
    ...config,
    preferences,
    onChange: feed.changed,
    onSettled: () => folders.all().forEach(({ sync }) => sync.indexer.update([])),
  });
  const folders = createOpenFolders({
    ...config,
    watch: config.mode !== 'command',
    models,
    preferences,
    onChange: feed.changed,
  });
  if (config.mode === 'session') for (const folder of preferences.folders()) folders.open(folder);

  const servers = createChatServers(config, preferences);
  const closing = new AbortController();
  const handle = dispatchTo<CheckedApi>(
    createHandlers({ config, userData, models, folders, servers, feed, closing: closing.signal }),
  );
  const running = new Map<Promise<unknown>, AbortController>();
  let closed: Promise<void> | undefined;

  // A command tells its user directly.
  const log: Log = config.mode === 'command' ? () => undefined : createLog(config.dataFolder);
  log(`Footnote ${version} started on ${process.platform} ${process.arch}, Node ${process.version}`);
  if (config.mode !== 'command')
    dispatch('watchState', {}, { onProgress: logChanges(log) as (state: unknown) => void }).catch(() => undefined);
  // Only a session has chats.
  const endBackups = config.mode === 'session' ? keepBackups(userData, log) : undefined;

  async function dispatch(method: string, params: unknown, call: Partial<Call<unknown>> = {}): Promise<unknown> {
    if (closed) throw new FootnoteError('disconnected', 'Footnote is closing.');
    const checked = Object.hasOwn(paramSchemas, method) ? validate(paramSchemas[method as MethodName], params) : params;
    const controller = new AbortController();
    const signal = call.signal ? AbortSignal.any([call.signal, controller.signal]) : controller.signal;
    const result = handle(method, checked, { signal, onProgress: call.onProgress ?? (() => undefined) });
    running.set(result, controller);
    try {
      return await result;
    } catch (error) {
      log(`${Object.hasOwn(paramSchemas, method) ? method : 'a call'} failed`, error);
      throw toFootnoteError(error);
    } finally {
      running.delete(result);
    }
  }

  async function close(): Promise<void> {
    closing.abort();
    for (const controller of running.values()) controller.abort();
    await folders.steady();
    await Promise.all(folders.all().map(({ sync }) => sync.stopWork()));
    models.stopDownloads();
    await Promise.allSettled(running.keys());
    await Promise.all(folders.all().map((opened) => opened.close()));
    await models.close();
    endBackups?.();
    userData.close();
  }

  return { call: dispatch as EngineClient, dispatch, close: () => (closed ??= close()) };
}
