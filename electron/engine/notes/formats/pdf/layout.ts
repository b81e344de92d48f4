/** A run of text on a page. `y` is its baseline, from the top. */
export interface Piece {
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  rtl: boolean;
  /** Whether it was filled into a form. A row that holds such a piece is read across, and stands alone. */
  isField?: boolean;
}

// All in heights of the font.
const SAME_LINE = 0.55;
const WORD_GAP = 0.15;
const MIN_GUTTER = 0.7;
const PARAGRAPH_GAP = 1.6;
const INDENT = 0.8;
const CELL_GAP = 1.5;
// A wrapped line ends within a long word of the margin.
const SHORT_OF_MARGIN = 8;
const CELL_BORDER = ' | ';
// Table cells are shorter or fewer than this, and are read across.
const MIN_COLUMN = { lines: 3, chars: 22 };

const right = ({ x, width }: Piece): number => x + width;
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const isRtl = (pieces: Piece[]): boolean =>
  pieces.reduce((sum, { rtl, text }) => sum + (rtl ? text.length : -text.length), 0) > 0;

function rowsOf(pieces: Piece[]): Piece[][] {
  const rows: { y: number; size: number; pieces: Piece[] }[] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    if (!row || piece.y - row.y > SAME_LINE * Math.max(piece.size, row.size))
      rows.push({ y: piece.y, size: piece.size, pieces: [piece] });
    else {
      row.pieces.push(piece);
      // A row that began with a superscript goes on from its true baseline.
      if (piece.size > row.size) Object.assign(row, { y: piece.y, size: piece.size });
    }
  }
  return rows.map((row) => row.pieces.sort((a, b) => a.x - b.x));
}

function gapBetween(before: Piece, piece: Piece): string {
  const gap = (piece.x - right(before)) / piece.size;
  // A footnote's number must not become a last digit of the figure before it.
  const wouldMerge = piece.size !== before.size && /\d$/.test(before.text) && /^\d/.test(piece.text);
  return gap > CELL_GAP ? CELL_BORDER : gap > WORD_GAP || wouldMerge ? ' ' : '';
}

/** A row's text. Words in the other direction, such as a Latin name in Hebrew, keep their own order within it. */
function textOf(row: Piece[], rtl: boolean): string {
  const runs: { rtl: boolean; parts: string[] }[] = [];
  for (const [i, piece] of row.entries()) {
    const before = row[i - 1];
    const gap = before ? gapBetween(before, piece) : '';
    const direction = /[\p{L}\p{N}]/u.test(piece.text) ? piece.rtl : rtl;
    const run = runs.at(-1);
    if (run?.rtl === direction && gap !== CELL_BORDER) run.parts.push(gap, piece.text);
    else runs.push({ rtl, parts: [gap] }, { rtl: direction, parts: [piece.text] });
  }
  const joined = (parts: string[], isTurned: boolean): string => (isTurned ? parts.toReversed() : parts).join('');
  return joined(
    runs.map((run) => joined(run.parts, run.rtl)),
    rtl,
  );
}

function joinRow(row: Piece[]): Piece {
  const rtl = isRtl(row);
  const longest = row.reduce((best, next) => (next.text.length > best.text.length ? next : best));
  const x = row[0]?.x ?? 0;
  const end = row.reduce((most, piece) => Math.max(most, right(piece)), x);
  return {
    ...longest,
    x,
    width: end - x,
    rtl,
    isField: row.some(({ isField }) => isField),
    text: textOf(row, rtl).replace(/\s+/g, ' ').trim(),
  };
}

function isColumn(pieces: Piece[]): boolean {
  if (pieces.some(({ isField }) => isField)) return false;
  const lengths = rowsOf(pieces).map((row) => joinRow(row).text.length);
  return lengths.length >= MIN_COLUMN.lines && median(lengths) >= MIN_COLUMN.chars;
}

/** The longest run of rows that a gutter at `x` passes through. */
function runBeside(rows: Piece[][], x: number, gutter: number): [number, number] {
  let best: [number, number] = [0, 0];
  let from = 0;
  for (let to = 0; to <= rows.length; to++) {
    const isBlocked = rows[to]?.some((piece) => piece.x < x - 1 && right(piece) > x - gutter) ?? true;
    if (!isBlocked) continue;
    if (to - from > best[1] - best[0]) best = [from, to];
    from = to + 1;
  }
  return best;
}

/** Lines in reading order: down each column in turn, and across whatever spans them. */
function readingOrder(pieces: Piece[]): Piece[] {
  const rows = rowsOf(pieces);
  const gutter = MIN_GUTTER * median(pieces.map(({ size }) => size));
  // A column begins where many pieces do.
  const starts = [...Map.groupBy(pieces, ({ x }) => Math.floor(x)).entries()].filter(
    ([, group]) => group.length >= MIN_COLUMN.lines,
  );
  for (const [x] of starts.sort(([a], [b]) => a - b)) {
    const [from, to] = runBeside(rows, x, gutter);
    const band = rows.slice(from, to).flat();
    const columns = [band.filter((piece) => piece.x < x - 1), band.filter((piece) => piece.x >= x - 1)];
    if (!columns.every(isColumn)) continue;
    const parts = [
      rows.slice(0, from).flat(),
      ...(isRtl(band) ? columns.toReversed() : columns),
      rows.slice(to).flat(),
    ];
    return parts.flatMap(readingOrder);
  }
  return rows.map(joinRow);
}

function startsParagraph(before: Piece, line: Piece, spacing: number, margin: number): boolean {
  const drop = line.y - before.y;
  const endsSentence = /[.!?:。]["”)]?$/.test(before.text);
  if (Math.abs(line.size - before.size) > 0.15 * line.size || /^[•●▪◦]/.test(line.text)) return true;
  const isRow = ({ text, isField = false }: Piece): boolean => isField || text.split(CELL_BORDER).length > 2;
  if (isRow(before) || isRow(line) || (!before.rtl && margin - right(before) > SHORT_OF_MARGIN * line.size))
    return true;
  // Back at the top, it is the next column, where a sentence may go on.
  if (drop < 0) return endsSentence;
  return (
    drop > Math.max(PARAGRAPH_GAP * line.size, 1.25 * spacing) ||
    (endsSentence && line.x - before.x > INDENT * line.size)
  );
}

/** A page's paragraphs, each as its lines. */
export function paragraphsOf(pieces: Piece[]): string[][] {
  const lines = readingOrder(pieces);
  const spacing = median(lines.slice(1).map(({ y }, i) => y - (lines[i]?.y ?? 0)));
  const paragraphs: string[][] = [];
  for (const [i, line] of lines.entries()) {
    const before = lines[i - 1];
    const nearby = lines
      .slice(Math.max(0, i - 3), i + 2)
      .filter(({ x }) => before && Math.abs(x - before.x) < 3 * before.size);
    if (!before || startsParagraph(before, line, spacing, Math.max(...nearby.map(right)))) paragraphs.push([]);
    paragraphs.at(-1)?.push(line.text);
  }
  return paragraphs;
}
