import type { CheckedApi } from '../../../shared/contract';
import type { Handlers } from '../../../shared/rpc';
import { folderHandlers } from './folders';
import { noteHandlers } from './notes';
import type { Parts } from './parts';
import { questionHandlers } from './questions';
import { settingHandlers } from './settings';

/** Each method of the contract, in terms of the engine's parts. */
export function createHandlers(parts: Parts): Handlers<CheckedApi> {
  return { ...folderHandlers(parts), ...noteHandlers(parts), ...questionHandlers(parts), ...settingHandlers(parts) };
}
