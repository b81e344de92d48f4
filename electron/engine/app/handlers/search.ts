import type { SearchReplies } from '../../../../shared/contract/search';
import { findPaths, listFilters } from '../browse/places';
import { quickSearch } from '../browse/quick-search';
import { locate } from '../reading/locate';
import type { Parts, Some } from './parts';

export function searchHandlers({ libraries, models }: Parts): Some<keyof SearchReplies> {
  return {
    locate: ({ folder, citation }) => libraries.with(folder, (library) => locate(library, citation)),
    quickSearch: (params) =>
      libraries.with(params.folder, (library) => models.first(() => quickSearch(library, { ...params, history: [] }))),
    listFilters: ({ folder }) => libraries.with(folder, ({ index }) => listFilters(index)),
    findPaths: ({ folder, text }) => libraries.with(folder, ({ index }) => findPaths(index, text)),
  };
}
