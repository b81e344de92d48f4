import type { QuestionReplies } from '../../../../shared/contract/questions';
import { ask } from '../ask';
import { suggestQuestions } from '../browse/suggestions';
import { evaluate } from '../evaluation/evaluate';
import { hitsOf } from '../../search/candidate';
import { find } from '../find';
import type { Parts, Some } from './parts';
import { serverCheckerOf } from './settings';

export function questionHandlers(parts: Parts): Some<keyof QuestionReplies> {
  const { userData, models, folders } = parts;
  const context = { models, preferences: userData.preferences, checkServer: serverCheckerOf(parts) };

  return {
    search: (params) =>
      folders.with(params.folder, async (opened) => ({
        hits: hitsOf((await find(opened, models, params)).candidates, params.limit),
      })),
    suggestQuestions: ({ folder }) => folders.with(folder, ({ index }) => suggestQuestions(index, new Date())),
    evaluate: (params, call) => folders.with(params.folder, (opened) => evaluate(opened, context, params, call)),
    ask: (params, call) => folders.with(params.folder, (opened) => ask(opened, context, params, call)),
  };
}
