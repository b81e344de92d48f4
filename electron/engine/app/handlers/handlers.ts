import type { CheckedApi } from '../../../../shared/contract';
import type { Handlers } from '../../../../shared/rpc';
import { chatHandlers } from './chats';
import { folderHandlers } from './folders';
import { noteHandlers } from './notes';
import type { Parts } from './parts';
import { questionHandlers } from './questions';
import { searchHandlers } from './search';
import { settingHandlers } from './settings';

/** Each method of the contract, in terms of the engine's parts. */
export function createHandlers(parts: Parts): Handlers<CheckedApi> {
  const questions = questionHandlers(parts);
  return {
    ...questions,
    ...chatHandlers(parts, questions),
    ...folderHandlers(parts),
    ...noteHandlers(parts),
    ...searchHandlers(parts),
    ...settingHandlers(parts),
  };
}
