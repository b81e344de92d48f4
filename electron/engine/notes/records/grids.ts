// Finds a note's tables, as rows of cells with their places.
import type { Span } from '../../../../shared/answer';
import { cellsOf, tableOf } from '../../../../shared/delimited';
import { withPlainLineEnds } from '../../../../shared/line-ends';
import type { DecimalMark } from '../../text/amounts';
import { barredCells, isRule, unquoted } from '../../text/rows';
import { slice, trim } from '../../text/spans';
import type { Document } from '../formats/document';

export interface GridRow extends Span {
  cells: string[];
}

export interface Grid {
  /** The first is the header, if the table has one. */
  rows: GridRow[];
  /** The headings and titles that it stands under. */
  above: string[];
  /** The text just before it. */
  introduction: string;
  /** The decimal mark that the file's format suggests, for numbers that do not show theirs. */
  usualMark?: DecimalMark;
}

const BARRED_LINES = /(?:^.*\|.*(?:\n|$)){2,}/gm;
const GAP = /\t+| {2,}/;
const ALIGNED_LINES = /(?:^(?=\S.{0,200}?\S(?:\t| {2,40})\S).+(?:\n|$)){4,}/gm;
// What a table may be indented or quoted with, or the bullet that holds it in an outline.
const LINE_OPENING = /^[\s>]*(?:- (?=\|))?/;
const INTRODUCTION_CHARS = 300;

export function delimitedGrids({ text }: Document): Grid[] {
  const source = withPlainLineEnds(text);
  const { separator, rows, header } = tableOf(source);
  if (!header) return [];
  const all = rows.map((row) => ({
    ...trim(source, row),
    cells: cellsOf(source, row, separator).map((cell) => unquoted(slice(source, cell).trim()).trim()),
  }));
  const first = rows.indexOf(header);
  const introduction = source.slice(0, Math.min(header.start, INTRODUCTION_CHARS));
  // Spreadsheets part cells with semicolons where the comma is the decimal mark.
  return [{ rows: all.slice(first), above: [], introduction, usualMark: separator === ';' ? ',' : undefined }];
}

/** The tables of Markdown and Org, and of the formats that are read as Markdown. */
export function barredGrids({ text, blocks }: Document): Grid[] {
  if (!text.includes('|')) return [];
  const source = withPlainLineEnds(text);
  return Array.from(source.matchAll(BARRED_LINES)).flatMap(({ 0: run, index }): Grid[] => {
    const lines = Array.from(run.matchAll(/.+/g), ({ 0: line, index: at }) => {
      const start = index + at + (LINE_OPENING.exec(line)?.[0].length ?? 0);
      return trim(source, { start, end: index + at + line.length });
    });
    const written = lines.map((line) => slice(source, line));
    const isBarred = written.every((line) => line.startsWith('|'));
    const first = isBarred ? 0 : written.findIndex(isRule) - 1;
    const block = blocks.findLast(({ start }) => start <= (lines[first]?.start ?? 0));
    if (first < 0 || !block || block.kind === 'code') return [];

    const rows = lines.flatMap((line, i) =>
      i < first || isRule(written[i] ?? '') ? [] : { ...line, cells: barredCells(written[i] ?? '') },
    );
    // A title is one cell, or a merged cell that is repeated across the table.
    const header = rows.findIndex(({ cells }) => new Set(cells.filter(Boolean)).size > 1 || cells[0] === '');
    const titles = rows.slice(0, header).map(({ cells }) => cells[0] ?? '');
    const introduction =
      source
        .slice(Math.max(0, index - INTRODUCTION_CHARS), index)
        .split('|')
        .at(-1) ?? '';
    const headings = block.outline.filter((label) => !label.includes('|'));
    return header < 0 ? [] : [{ rows: rows.slice(header), above: [...headings, ...titles], introduction }];
  });
}

/** The tables of plain text, whose columns are parted by tabs or runs of spaces, and whose rows start with a number. */
export function alignedGrids({ text, blocks }: Document): Grid[] {
  const source = withPlainLineEnds(text);
  return Array.from(source.matchAll(ALIGNED_LINES)).flatMap(({ 0: run, index }): Grid[] => {
    const rows = Array.from(run.matchAll(/.+/g), ({ 0: line, index: at }) => ({
      ...trim(source, { start: index + at, end: index + at + line.length }),
      cells: line.trim().split(GAP),
    }));
    const block = blocks.findLast(({ start }) => start <= index);
    const isTable = rows
      .slice(1)
      .every(({ cells }) => /^\d/.test(cells[0] ?? '') && cells.length <= (rows[0]?.cells.length ?? 0));
    if (!isTable || !block || block.kind === 'code' || run.includes('|')) return [];
    return [{ rows, above: block.outline, introduction: source.slice(Math.max(0, index - INTRODUCTION_CHARS), index) }];
  });
}
