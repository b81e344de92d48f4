import type { SearchReplies } from '../../../../shared/contract/search';
import { findPaths, listFilters } from '../browse/places';
import { quickSearch } from '../browse/quick-search';
import { locate } from '../reading/locate';
import { resolveWithin } from '../resolve-within';
import { withFolders } from '../several-folders';
import type { Parts, Some } from './parts';

export function searchHandlers({ folders, models }: Parts): Some<keyof SearchReplies> {
  return {
    locate: ({ folder, citation }) => folders.with(folder, (opened) => locate(opened, citation)),
    quickSearch: (params) =>
      folders.with(params.folder, (opened) => models.first(() => quickSearch(opened, { ...params, history: [] }))),
    resolveWithin: (params) => withFolders(folders, params, async (opened) => resolveWithin(opened, params.within)),
    listFilters: ({ folder }) => folders.with(folder, ({ index }) => listFilters(index)),
    findPaths: ({ folder, text }) => folders.with(folder, ({ index }) => findPaths(index, text)),
  };
}
