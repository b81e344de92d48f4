import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scopeOf } from '../../../electron/engine/search/scope';
import { openNoteIndex } from '../../../electron/engine/store/note-index';
import { anyOf, withinPaths } from '../../../shared/filter';
import { openNotes } from '../../support/engine';
import { tempFolder } from '../../support/places';

async function indexOf(files) {
  const { env, folder, close } = await openNotes(files, { env: { FOOTNOTE_MODELS: tempFolder() } });
  await close();
  return openNoteIndex(env.FOOTNOTE_DATA, folder);
}

const NOTES = Array.from({ length: 24 }, (_, i) => ({
  path: `${['a', 'a/b', "a'b"][i % 3]}/2024-0${1 + (i % 4)}-${10 + (i % 18)} n${i}.md`,
  month: 1 + (i % 4),
  tag: ['x', 'x/y', 'xy'][(i % 5) % 3],
  rating: i % 6,
  word: i % 2 ? 'herons' : 'universe',
  isDone: i % 7 < 3,
}));
const textOf = ({ tag, rating, word, isDone }) => `rating:: ${rating}\n- [${isDone ? 'x' : ' '}] ${word} #${tag}`;

/** Each condition, with the plain way to test a note for it. */
const CONDITIONS = [
  [{ kind: 'path', path: 'a' }, ({ path }) => path.startsWith('a/')],
  [{ kind: 'path-part', text: "A'B" }, ({ path }) => path.includes("a'b")],
  [{ kind: 'tag', tag: 'x' }, ({ tag }) => tag !== 'xy'],
  [{ kind: 'property', key: 'rating', number: { is: '>=', than: 3 } }, ({ rating }) => rating >= 3],
  [{ kind: 'property', key: 'rating', value: '1' }, ({ rating }) => rating === 1],
  [{ kind: 'days', days: { from: '2024-02-01', to: '2024-03-31' } }, ({ month }) => month === 2 || month === 3],
  [{ kind: 'words', words: 'heron' }, ({ word }) => word === 'herons'],
  [{ kind: 'words', words: 'university' }, () => false],
  [{ kind: 'task', state: 'done' }, ({ isDone }) => isDone],
  [{ kind: 'task-about', word: 'universe' }, ({ word }) => word === 'universe'],
];

function passes(filter, note) {
  if (filter.kind === 'not') return !passes(filter.of, note);
  if (filter.kind === 'all') return filter.of.every((part) => passes(part, note));
  if (filter.kind === 'any') return filter.of.some((part) => passes(part, note));
  return CONDITIONS.find(([condition]) => condition === filter)[1](note);
}

test('notes, tasks, passages and keyword search all keep what a plain loop keeps', async () => {
  const index = await indexOf(Object.fromEntries(NOTES.map((note) => [note.path, textOf(note)])));
  const { filter } = fc.letrec((tie) => ({
    filter: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...CONDITIONS.map(([condition]) => condition)),
      fc.record({ kind: fc.constantFrom('all', 'any'), of: fc.array(tie('filter'), { maxLength: 3 }) }),
      fc.record({ kind: fc.constant('not'), of: tie('filter') }),
    ),
  }));
  const pathsOf = (rows) => new Set(rows.map(({ path }) => path));
  const property = fc.property(filter, (it) => {
    const wanted = pathsOf(NOTES.filter((note) => passes(it, note)));
    const found = index.keywords.passages(['heron', 'univers'], 100, it).map(({ id }) => id);
    expect(pathsOf(index.filters.notes(it))).toEqual(wanted);
    expect(pathsOf(index.filters.tasks(it))).toEqual(wanted);
    expect(pathsOf(index.passages.byIds(found))).toEqual(wanted);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });

  const thousands = Array.from({ length: 3000 }, (_, i) => `folder ${i}`);
  expect(index.filters.notes(anyOf(withinPaths(thousands), withinPaths(['a/b/'])))).toHaveLength(8);
  index.close();
});

test('a wide filter is applied after ranking, unless the best of all lie outside it', () => {
  const ranked = Array.from({ length: 1000 }, (_, id) => ({ id }));
  function bestOf(isKept) {
    const filters = { count: (_, limit) => limit, keep: (ids) => new Set(ids.filter(isKept)) };
    let wasFilteredFirst = false;
    const best = scopeOf(filters, { kind: 'tag', tag: 'x' })((limit, filter) => {
      wasFilteredFirst ||= filter !== undefined;
      return ranked.filter(({ id }) => !filter || isKept(id)).slice(0, limit);
    }, 100);
    return [best[0].id, best.length, wasFilteredFirst];
  }
  expect(bestOf((id) => id % 2 === 1)).toEqual([1, 100, false]);
  expect(bestOf((id) => id >= 900)).toEqual([900, 100, true]);
});
