import fs from 'node:fs';
import path from 'node:path';
import { addDays } from '../../electron/engine/text/days';
import { printRow } from '../eval/workbench';
import { emptied, envFor, kept, shown, timedEach, withFootnote } from './measure';

const ROWS = 100_000;
const DAYS = 3653;
const TIMES_ASKED = 7;
const SHOPS = [
  'Corner Grocer,Groceries',
  'Northline,Transport',
  'Copper Pot,Eating out',
  'Page and Spine,Books',
  'Market,Groceries',
];
const DOINGS = [
  'Long call about the budget',
  'Weeded the far bed',
  'Cooked a lentil soup',
  'Read in the bath',
  'Mended the gate',
  'Cycled to the library',
  'Tidied the loft',
];
const COMPANY = [
  'alone',
  'with Rafa',
  'with Mina',
  'before lunch',
  'in the rain',
  'after work',
  'with the radio on',
  'at dusk',
  'in a hurry',
  'again',
  'for once',
];

const dayAt = (i) => addDays('2016-01-01', i);

function writeLedger(folder) {
  const rows = Array.from({ length: ROWS }, (_, i) => ({
    day: dayAt(Math.floor((i * DAYS) / ROWS)),
    cents: 100 + ((i * 7919) % 9000),
  }));
  const lines = rows.map(({ day, cents }, i) => `${day},${SHOPS[i % SHOPS.length]},${(cents / 100).toFixed(2)}`);
  fs.writeFileSync(path.join(folder, 'Spending.csv'), ['Date,Shop,Category,Amount', ...lines].join('\n'));
  const total = (some) => some.reduce((sum, { cents }) => sum + cents, 0) / 100;
  return {
    'how much did I spend in total': total(rows),
    'total spent on groceries': total(rows.filter((_, i) => SHOPS[i % SHOPS.length].endsWith('Groceries'))),
  };
}

function writeDiary(folder) {
  const days = Array.from({ length: DAYS }, (_, i) => ({ i, sleep: 5 + (i % 4), hasSwum: i % 3 === 0 }));
  for (const { i, sleep, hasSwum } of days) {
    const doings = [1, 2, 3].map((k) => `- ${DOINGS[(i + k) % DOINGS.length]} ${COMPANY[(i * k) % COMPANY.length]}.`);
    const swim = hasSwum ? [`- Swam ${20 + (i % 30)} lengths ${COMPANY[i % COMPANY.length]}.`] : [];
    fs.writeFileSync(path.join(folder, `${dayAt(i)}.md`), [`sleep:: ${sleep}`, '', ...doings, ...swim].join('\n'));
  }
  return {
    'how many times did I swim': days.filter(({ hasSwum }) => hasSwum).length,
    'my average sleep': days.reduce((sum, { sleep }) => sum + sleep, 0) / DAYS,
  };
}

/** Whole answers, from the question to the rows. A time counts only if the figure is right. */
export async function figures() {
  for (const [label, write] of Object.entries({
    '100,000 rows': writeLedger,
    'ten years of daily notes': writeDiary,
  })) {
    const folder = emptied(kept('figures/notes'));
    const expected = write(folder);
    await withFootnote(folder, envFor(emptied(kept('figures/data'))), async ({ call }) => {
      await call('index');
      for (const [question, value] of Object.entries(expected)) {
        const { ms, slow, results } = await timedEach(Array(TIMES_ASKED).fill(question), () =>
          call('ask', { question, quotes: true }),
        );
        if (!(Math.abs(results[0].value - value) < 0.01))
          throw new Error(`“${question}” gave ${results[0].value}, not ${value}.`);
        printRow([`“${question}”, ${label}`, `${shown(ms)}, and ${shown(slow)} at the slowest`, '', '']);
      }
    });
  }
}
