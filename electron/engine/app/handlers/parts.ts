import type { CheckedApi } from '../../../../shared/contract';
import type { Handlers } from '../../../../shared/rpc';
import type { EngineState } from '../../../../shared/state';
import type { EngineConfig } from '../../base/config';
import type { ChatServers } from '../chat-servers';
import type { OpenFolders } from '../open-folders';
import type { Models } from '../../models/models';
import type { StateFeed } from '../state-feed';
import type { UserData } from '../../store/user-data';

export interface Parts {
  config: EngineConfig;
  userData: UserData;
  models: Models;
  folders: OpenFolders;
  servers: ChatServers;
  feed: StateFeed<EngineState>;
  /** Fires when the engine begins to close. */
  closing: AbortSignal;
}

export type Some<M extends keyof CheckedApi> = Pick<Handlers<CheckedApi>, M>;
