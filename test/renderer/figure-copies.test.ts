import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { rowsAsCsv } from '../../renderer/chat/to-csv';
import { answerAsMarkdown, rowsAsMarkdown } from '../../renderer/chat/to-markdown';
import { emptyAnswer } from '../../shared/answer';
import { answerWith } from '../../shared/describe-figure';
import { withRowCounted } from '../../shared/figure';

function figureOf(...shops) {
  const rows = shops.map((shop, i) => ({
    number: 2.5,
    cells: [shop, '-2.50'],
    isCounted: true,
    citation: { n: i + 1, path: 'Bank.csv', quote: shop },
  }));
  const computation = { op: 'sum', of: 'Amount', from: { kind: 'table', name: 'Bank' } };
  return { computation, unit: '€', scope: 'in Bank', columns: ['Shop', 'Amount'], rows, rest: [] };
}

test('copied as CSV, a note’s text is no formula, and an amount is still a number', () => {
  const formulas = ['=1+1', '+SUM(A1)', '-2+3', '@cmd', ' =1', '\t=1', '=A1\n2'];
  const { data } = Papa.parse(rowsAsCsv(figureOf(...formulas, 'Hill, "Dale"')));
  expect(data).toEqual([
    ['Shop', 'Amount', 'Source'],
    ...[...formulas.map((it) => `'${it}`), 'Hill, "Dale"'].map((shop) => [shop, '-2.50', 'Bank.csv']),
  ]);
});

test('copied as a table, a cell’s text is no markup, and an unticked row is not there', () => {
  const table = rowsAsMarkdown(withRowCounted(figureOf('A | <b>', 'Florist'), 2, false));
  expect(table.split('\n')[2]).toMatch(/^\| A \\\| \\<b> +\| -2.50 +\| Bank.csv \|$/);
  expect(table).not.toContain('Florist');
});

test('an export has the figure as it stands, and what was left out', () => {
  const answer = {
    ...emptyAnswer(),
    kind: 'computed',
    ...answerWith(withRowCounted(figureOf('Baker', 'Florist'), 2, false)),
  };
  expect(answerAsMarkdown(answer, 'total')).toMatch(
    /\*\*Total amount: €2.50\*\*.*Baker.*\[\^1\].*Left out.*Florist.*unticked\[\^2\]/s,
  );
});
