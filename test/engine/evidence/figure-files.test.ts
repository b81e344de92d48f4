import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';

const now = Date.parse('2026-04-10T12:00');
const HEADER = ['Date', 'Shop', 'Category', 'Amount'];
const ROWS = [
  ['2026-02-27', 'Café Nord', 'Food', 8],
  ['2026-03-02', 'Corner Grocer', 'Food', 48.2],
  ['2026-03-09', 'Northline', 'Travel', 23.4],
  ['2026-03-14', 'Hill, Dale and Co', 'Food', 1204.55],
  ['2026-03-30', 'Café Nord', 'Food', 7.25],
  ['2026-04-03', 'Corner Grocer', 'Food', 19],
];
const FOOD_IN_MARCH = 1260;

const dayAs = (format) => (day) => day.replace(/(\d\d(\d\d))-(\d\d)-(\d\d)/, format);
const amountIn = (locale, options) => (amount) =>
  amount.toLocaleString(locale, { minimumFractionDigits: 2, ...options });

function csv({
  separator = ',',
  day = String,
  amount = String,
  header = HEADER,
  above = [],
  below = [],
  end = '\n',
  quotesAll,
  more = () => [],
} = {}) {
  const quoted = (cell) => (quotesAll || cell.includes(separator) ? `"${cell}"` : cell);
  const rows = ROWS.map(([date, shop, category, paid]) => [day(date), shop, category, amount(paid), ...more(paid)]);
  return [...above, header, ...rows, ...below].map((cells) => cells.map(quoted).join(separator)).join(end) + end;
}
const barred = (rule) => csv({ separator: '|' }).replace(/^.+$/gm, '|$&|').replace('\n', `\n${rule}\n`);

const SAVED_AS = {
  plain: csv(),
  'Excel on Windows': iconv.encode(
    csv({ end: '\r\n', day: dayAs('$3/$4/$1'), amount: amountIn('en-US', { style: 'currency', currency: 'USD' }) }),
    'windows-1252',
  ),
  'German Excel': `\ufeff${csv({ separator: ';', day: dayAs('$4.$3.$1'), amount: amountIn('de-DE') })}`,
  'French spaces and signs': csv({
    separator: ';',
    day: dayAs('$4/$3/$2'),
    amount: amountIn('fr-FR', { style: 'currency', currency: 'EUR' }),
  }),
  'Unicode text with tabs': iconv.encode(csv({ separator: '\t', end: '\r\n' }), 'utf-16le', { addBOM: true }),
  'cells that lost their format': csv({
    day: (day) => String(Date.parse(day) / 86_400_000 + 25_569),
    amount: (paid) => paid.toExponential(5).replace('e+', 'E+0'),
  }),
  'every cell quoted': csv({ quotesAll: true }),
  'a title and empty rows': csv({
    above: [
      ['Household spending', '', '', ''],
      ['', '', '', ''],
    ],
    below: [['', '', '', ''], ['']],
  }),
  'a totals row': csv({ below: [['Total', '', '', '1310.40']] }),
  'a totals row with no label': csv({ below: [['', '', '', '1310.40']] }),
  'negative amounts and pay': csv({
    amount: (paid) => (-paid).toFixed(2),
    below: [['2026-03-25', 'Employer', 'Pay', '2000.00']],
  }),
  'amounts in brackets': csv({ amount: (paid) => `(${paid.toFixed(2)})` }),
  'debit and credit columns': csv({
    header: ['Date', 'Shop', 'Category', 'Debit', 'Credit'],
    more: () => [''],
    below: [['2026-03-25', 'Corner Grocer', 'Food', '', '5.00']],
  }),
  'a column of times of day': csv({
    header: [...HEADER, 'Time'],
    more: (paid) => [paid > 20 ? '09:15:00' : '18:40:12'],
  }),
  'capitals and month names': csv({
    header: HEADER.map((it) => it.toUpperCase()),
    day: (day) => new Date(day).toUTCString().slice(5, 16).replaceAll(' ', '-'),
  }),
};

async function answerOn(files, question = 'how much did I spend on food in March?') {
  const { ask } = await openNotes(files, { settings: { optionalModels: false } });
  return ask(question, { now, quotes: true });
}

test.each([
  ...Object.entries(SAVED_AS).map(([name, content]) => [name, { 'Spending.csv': content }]),
  ['a Markdown table', { 'Spending.md': barred('|---|---|---|---|') }],
  ['aligned text', { 'Spending.txt': csv({ separator: '   ' }) }],
  ['an Org table', { 'Spending.org': barred('|---+---+---+---|') }],
])('a log gives the same total when saved as: %s', async (_, files) => {
  const { value, sentences } = await answerOn(files);
  expect(value).toBe(FOOD_IN_MARCH);
  expect(sentences.map(({ citations }) => citations[0].quote)).toEqual(
    ['Corner Grocer', 'Hill, Dale', 'Café Nord'].map((shop) => expect.stringContaining(shop)),
  );
});

test('dates that could be read either way give no figure, but their cause', async () => {
  const answer = await answerOn({
    'Spending.csv': 'Date,Category,Amount\n03/01/2026,Food,4.00\n03/02/2026,Food,5.00\n03/03/2026,Food,6.00',
  });
  expect(answer).toMatchObject({
    status: 'not_found',
    text: expect.stringContaining('“03/01/2026” may have the day or the month first'),
  });
  expect(answer.value).toBeUndefined();
});

test('an amount that cannot be read is shown, and the figure says that it may be incomplete', async () => {
  const { value, notices, nearest } = await answerOn({
    'Spending.csv': csv({ below: [['2026-03-31', 'Market', 'Food', 'about ten']] }),
  });
  expect([value, notices, nearest[0].text]).toEqual([
    FOOD_IN_MARCH,
    [expect.stringContaining('may be incomplete')],
    expect.stringContaining('about ten'),
  ]);
});

test('rows that two exports share count once', async () => {
  const lines = csv().trim().split('\n');
  const files = {
    'Spending 2026-03.csv': lines.slice(0, 5).join('\n'),
    'Spending 2026-04.csv': [lines[0], ...lines.slice(3)].join('\n'),
  };
  expect((await answerOn(files)).value).toBe(FOOD_IN_MARCH);
});

test('hours and minutes add up however each is written', async () => {
  const table = '| Date | Duration |\n|---|---|\n| 2026-03-01 | 1h 20m |\n| 2026-03-02 | 45 min |\n| 2026-03-03 | 2h |';
  expect(await answerOn({ 'Practice.md': table }, 'total minutes of practice')).toMatchObject({
    value: 245,
    unit: 'min',
  });
});

test('dated lines settle one another’s day and month, and a fall is a positive figure', async () => {
  const log = [
    '3/2/26 weight 82.5',
    '3/9/26 weight 82.1',
    '3/16/26 weight 81.4',
    '3/30/26 weight 80.5',
    '4/6/26 weight 80.9',
  ];
  const files = { 'Scales.txt': log.join('\n') };
  expect((await answerOn(files, 'how much weight did I lose in March?')).value).toBe(2);
  expect((await answerOn(files, 'how much did my weight change in March?')).value).toBe(-2);
});
