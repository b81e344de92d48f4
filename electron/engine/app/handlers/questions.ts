import type { QuestionReplies } from '../../../../shared/contract/questions';
import { ask } from '../ask';
import { suggestQuestions } from '../browse/suggestions';
import { evaluate } from '../evaluation/evaluate';
import { find, hitsOf } from '../../search/search';
import type { Parts, Some } from './parts';
import { proberOf } from './settings';

export function questionHandlers(parts: Parts): Some<keyof QuestionReplies> {
  const { userData, models, libraries } = parts;
  const context = { models, preferences: userData.preferences, probe: proberOf(parts) };

  return {
    search: (params) =>
      libraries.with(params.folder, async (library) => ({
        hits: hitsOf((await find(library, models, params)).candidates, params.limit),
      })),
    suggestQuestions: ({ folder }) => libraries.with(folder, ({ index }) => suggestQuestions(index, new Date())),
    evaluate: (params, call) =>
      libraries.with(params.folder, (library) => evaluate({ ...context, library }, params, call)),
    ask: (params, call) => libraries.with(params.folder, (library) => ask({ ...context, library }, params, call)),
  };
}
