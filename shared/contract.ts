import type { z } from 'zod';
import { chatParams, type ChatReplies } from './contract/chats';
import { folderParams, type FolderReplies } from './contract/folders';
import { noteParams, type NoteReplies } from './contract/notes';
import { questionParams, type QuestionReplies } from './contract/questions';
import { searchParams, type SearchReplies } from './contract/search';
import { settingParams, type SettingReplies } from './contract/settings';
import type { Client, Method } from './rpc';

/** Every call is checked against these inside the engine, whichever host it came through. */
export const paramSchemas = {
  ...chatParams,
  ...folderParams,
  ...noteParams,
  ...questionParams,
  ...searchParams,
  ...settingParams,
};
type Schemas = typeof paramSchemas;
export type MethodName = keyof Schemas;
export type Params<M extends MethodName> = z.output<Schemas[M]>;

/** For each method, its result and then what it reports while it runs, if anything. */
type Replies = ChatReplies & FolderReplies & NoteReplies & QuestionReplies & SearchReplies & SettingReplies;
type ResultOf<M extends MethodName> = Replies[M][0];
type ProgressOf<M extends MethodName> = Replies[M] extends [unknown, infer Progress] ? Progress : undefined;

/** The methods as callers see them, with optional parameters left out. */
export type EngineApi = { [M in MethodName]: Method<z.input<Schemas[M]>, ResultOf<M>, ProgressOf<M>> };
/** The methods as the engine sees them, after checking. */
export type CheckedApi = { [M in MethodName]: Method<Params<M>, ResultOf<M>, ProgressOf<M>> };
export type EngineClient = Client<EngineApi>;

/** In the app, these follow only from the system's own dialogs, so the page may not call them. */
export const mainOnlyMethods: MethodName[] = ['openFolder', 'locateFolder', 'giveConsent', 'holdKey', 'fileOf'];
