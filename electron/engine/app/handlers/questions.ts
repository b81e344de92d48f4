import type { QuestionReplies } from '../../../../shared/contract/questions';
import { ask } from '../ask';
import { nextDates } from '../browse/next-dates';
import { suggestQuestions } from '../browse/suggestions';
import { evaluate } from '../evaluation/evaluate';
import { searchAll, withFolders } from '../several-folders';
import type { Parts, Some } from './parts';

export function questionHandlers(parts: Parts): Some<keyof QuestionReplies> {
  const { userData, models, folders, servers } = parts;
  const context = { models, preferences: userData.preferences, servers };

  return {
    search: (params) =>
      withFolders(folders, params, async (opened) => ({ hits: await searchAll(opened, models, params) })),
    suggestQuestions: ({ folder }) => folders.with(folder, ({ index }) => suggestQuestions(index, new Date())),
    nextDates: ({ folder }) => folders.with(folder, (opened) => nextDates(opened, new Date())),
    evaluate: (params, call) => folders.with(params.folder, (opened) => evaluate(opened, context, params, call)),
    ask: (params, call) => withFolders(folders, params, (opened) => ask(opened, context, params, call)),
  };
}
