import { tableOf } from '../../../../shared/delimited';
import { withPlainLineEnds } from '../../../../shared/line-ends';
import type { Document } from './document';

/** CSV and its kin. Each row is a block under the header. */
export function readDelimited(text: string): Document {
  const source = withPlainLineEnds(text);
  const { separator, rows, header } = tableOf(source);
  const outline = header
    ? [
        source
          .slice(header.start, header.end)
          .replaceAll('"', '')
          .split(separator)
          .map((cell) => cell.trim())
          .join(', '),
      ]
    : [];
  return {
    text,
    blocks: rows.map(({ start, end }) => ({
      kind: 'prose',
      start,
      end,
      outline: header && start > header.start ? outline : [],
    })),
  };
}
