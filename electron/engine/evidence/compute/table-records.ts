import { ALL_DAYS } from '../../../../shared/plan-fields';
import { needsNumbers, type Computation } from '../../../../shared/computation';
import { counted } from '../../../../shared/describe-work';
import { allOf, not, type Filter } from '../../../../shared/filter';
import type { NoteIndex } from '../../store/note-index';
import type { TableSource } from '../../store/table-store';
import { converted } from '../../text/figure-words';
import { asksDays, citationOf, UNREAD, usesDays, withoutDays, type Entry, type Records } from './records';

interface Row extends Entry {
  id: number;
}

// A dash is an empty cell.
const SAYS_NOTHING = /^[-–—]?$/;

export function tableRecords(
  index: NoteIndex,
  source: TableSource,
  compute: Computation,
  filter: Filter,
): Records<Row> {
  const { op, of, by } = compute;
  const tables = new Map(index.tables.of(source).map((table) => [table.id, table]));
  const at = {
    number: source.columns.indexOf(of ?? ''),
    group: source.columns.indexOf(by && 'column' in by ? by.column : ''),
  };
  const columns = [...tables.values()].flatMap((table) => table.columns[at.number] ?? []);
  const unit = columns.find((column) => column.unit)?.unit;
  const dayColumns = [...tables.values()].flatMap((table) => table.columns.find(({ kind }) => kind === 'day') ?? []);
  const paths = [...new Set([...tables.values()].map(({ path }) => path))];
  const repeats = new Set(paths.length > 1 ? index.tables.repeats(source) : []);

  const filled: Filter = of && !needsNumbers(op) ? { kind: 'property', key: of } : allOf();
  const entries = index.tables.values(source, allOf(filter, filled), at).flatMap((row): Row[] => {
    const own = tables.get(row.tableId)?.columns[at.number]?.unit;
    const number = row.number === null ? undefined : converted(row.number, own, unit);
    const isUnread = needsNumbers(op) && number === undefined;
    if (isUnread && row.number === null && SAYS_NOTHING.test(row.unread ?? '')) return [];
    const why = isUnread ? UNREAD : repeats.has(row.id) ? 'also in another file' : undefined;
    return [{ id: row.id, day: row.day ?? undefined, number, group: row.group ?? undefined, why }];
  });

  const undatedFilter = allOf(withoutDays(filter), not({ kind: 'days', days: ALL_DAYS }));
  const undated = asksDays(filter) ? index.tables.values(source, undatedFilter, at).length : 0;
  return {
    entries,
    unit,
    // A balance keeps its sign.
    isMoney: columns.some(({ isMoney, isRunning }) => isMoney && !isRunning),
    columns: source.columns,
    paths,
    isKept: tables.size > 0,
    remarks: [
      ...new Set(needsNumbers(op) ? columns.flatMap(({ doubt }) => doubt ?? []).slice(0, 1) : []),
      ...(undated > 0 ? [`${counted(undated, 'row')} had no date that could be read, so this may be incomplete.`] : []),
    ],
    obstacle: usesDays(compute, filter) ? dayColumns.find(({ doubt }) => doubt)?.doubt : undefined,
    show(shown) {
      const stored = new Map(index.tables.byIds(shown.map(({ id }) => id)).map((row) => [row.id, row]));
      const texts = new Map<string, string>();
      return shown.map(({ id, day }) => {
        const row = stored.get(id) ?? { tableId: 0, start: 0, end: 0, cells: [] };
        const path = tables.get(row.tableId)?.path ?? '';
        texts.set(path, texts.get(path) ?? index.notes.text(path) ?? '');
        const date = day === undefined ? undefined : { from: day, to: day };
        return { cells: row.cells, citation: citationOf(path, texts.get(path) ?? '', row, date) };
      });
    },
  };
}
