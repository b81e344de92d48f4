import { strFromU8, strToU8, type Unzipped } from 'fflate';
import { read as readWorkbook, type CellValue, type Sheet } from 'hucre';
import { checkedArchive } from './archive';
import type { Document } from './document';
import { documentOf } from './entries';
import { markdownTable } from './markdown-table';

// A spreadsheet shows no more digits than this, which hides the noise of binary fractions.
const DIGITS = 15;
const ROWS_SAMPLED = 50;
// Excel counts days from the end of 1899, so a time or a duration arrives as a moment soon after it.
const DAY_ZERO = Date.UTC(1899, 11, 31);

const filledIn = (cells: string[]): number => cells.filter(Boolean).length;

function writtenNumber(value: number, format: string): string {
  const isPercent = format.replace(/"[^"]*"/g, '').includes('%');
  const digits = String(Number((isPercent ? value * 100 : value).toPrecision(DIGITS)));
  // In a format, "[$€-407]" is the euro, and "[$-407]" only a language.
  const currency = /\p{Sc}/u.exec(format.replaceAll('[$', '['))?.[0] ?? '';
  return isPercent ? `${digits}%` : digits.replace(/^-?/, (sign) => sign + currency);
}

function writtenMoment(moment: Date, format: string): string {
  const [day = '', time = ''] = moment.toISOString().slice(0, 'YYYY-MM-DDThh:mm:ss'.length).split('T');
  if (moment.getUTCFullYear() > 1900) return time === '00:00:00' ? day : `${day} ${time.replace(/:00$/, '')}`;
  const hours = String(Math.floor((moment.getTime() - DAY_ZERO) / 3_600_000));
  const withHours = format.includes('[h') ? time.replace(/^\d\d/, hours) : time;
  return format.includes('s') ? withHours : withHours.replace(/:00$/, '');
}

/** The value in full, whatever its format rounds away, so that a total is the sheet's own. */
function written(value: CellValue | undefined, format = ''): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? '' : writtenMoment(value, format);
  return typeof value === 'number' ? writtenNumber(value, format) : String(value ?? '').trim();
}

/** The cells as text, without the rows and columns that are empty. */
function gridOf({ rows, cells }: Sheet): string[][] {
  const all = rows.map((row, y) => row.map((value, x) => written(value, cells?.get(`${y},${x}`)?.style?.numFmt)));
  const used = new Set(all.flatMap((row) => row.flatMap((cell, x) => (cell ? x : []))));
  const columns = [...used].sort((a, b) => a - b);
  return all.filter(filledIn).map((row) => columns.map((x) => row[x] ?? ''));
}

function markdownOf(sheet: Sheet): string {
  const grid = gridOf(sheet);
  const counts = grid.slice(0, ROWS_SAMPLED).map(filledIn);
  const usual = counts.toSorted((a, b) => a - b)[counts.length >> 1] ?? 0;
  // Titles above the header fill fewer cells than it. The header itself may leave its corner empty.
  const header = grid.findIndex((row) => filledIn(row) + Number(row[0] === '') >= Math.max(2, usual));
  const titles = (header < 0 ? grid : grid.slice(0, header)).map((row) => row.filter(Boolean).join(' '));
  const comments = [...(sheet.cells?.values() ?? [])].flatMap(({ value, comment }) =>
    comment ? `Comment on ${written(value) || 'a cell'}: ${comment.text}` : [],
  );
  return [...titles, ...(header < 0 ? [] : [markdownTable(grid.slice(header))]), ...comments].join('\n\n');
}

/** The library would give an ODS cell's 25% as 0.25 and its 7:30 as PT07H30M, so those cells are read as they are shown. */
function withUnitsAsText(parts: Unzipped): Unzipped {
  const { 'content.xml': content } = parts;
  if (!content) return parts;
  const asText = strFromU8(content).replace(/:value-type="(?:percentage|currency|time)"/g, ':value-type="string"');
  return { ...parts, 'content.xml': strToU8(asText) };
}

/** XLSX and ODS: each sheet as a table under its name. A formula gives the value that was saved with it. */
export async function read(bytes: Uint8Array): Promise<Document> {
  const { sheets } = await readWorkbook(checkedArchive(bytes, withUnitsAsText), { readStyles: true });
  const entries = sheets.map((sheet) => ({ name: sheet.name, markdown: markdownOf(sheet) }));
  return documentOf(entries.filter(({ markdown }) => markdown !== ''));
}
