import { z } from 'zod';
import { settingsSchema, type SettingFacts } from '../settings';
import type { ChatServerState, EngineState, Finding, Progress } from '../state';
import { folder, nothing, query } from './fields';

export const settingParams = {
  watchState: nothing,
  updateSettings: settingsSchema.partial(),
  checkChatServer: nothing,
  testChatServer: nothing,
  holdKey: z.object({ address: z.string(), key: z.string() }),
  pullChatModel: nothing,
  warmUp: z.object({ folder: folder.optional() }),
  giveConsent: z.object({ destination: query }),
  withdrawConsent: z.object({ destination: query }),
  retryModels: z.object({ name: z.string().optional() }),
  cancelDownload: z.object({ name: z.string() }),
  describeSettings: nothing,
  diagnose: z.object({ path: z.string().optional() }),
};

export interface SettingReplies {
  /** Reports the state now and after each change, until it is cancelled. */
  watchState: [void, EngineState];
  updateSettings: [void];
  checkChatServer: [ChatServerState];
  /** Sends the chosen model a greeting, and no notes. */
  testChatServer: [Finding];
  /** Keeps a key in memory for the host of an address. An empty one takes it away. */
  holdKey: [void];
  /** Downloads the model that `checkChatServer` offers. */
  pullChatModel: [void, Progress];
  /** Has the chat model load, since a question is being typed. */
  warmUp: [void];
  giveConsent: [void];
  withdrawConsent: [void];
  /** For one model that is missing, or for all. A download goes on where it ended. */
  retryModels: [void];
  cancelDownload: [void];
  describeSettings: [SettingFacts];
  /** Checks the set-up for one folder, or for those of the app. It downloads and indexes nothing. */
  diagnose: [Finding[]];
}
