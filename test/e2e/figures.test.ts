import { test } from 'vitest';
import { inEachWindow } from '../support/hosts';
import { askInPage, buttonIn, expect, expectAccessible, markIn } from '../support/window';

const NOTES = {
  'Spending.csv': 'Date,Shop,Amount\n2024-01-15,Baker,£4.50\n2024-01-20,Butcher,£12.00\n2024-02-18,Florist,£20.00',
  'Weight.md': '| Date | Weight (kg) |\n|---|---|\n| 2024-01-01 | 81.5 |\n| 2024-02-01 | 80.2 |\n| 2024-03-01 | 80.9 |',
};

async function clickMiddleOf(page, shape) {
  await shape.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await shape.boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

inEachWindow('a computed answer', ({ launchOn }) => {
  test('changes when a row is unticked, keeps that, and opens each row', async () => {
    const { page } = await launchOn(NOTES);
    const turn = await askInPage(page, 'how much did I spend in total?');
    await expect(turn).toContainText('£36.50');
    await turn.getByLabel('Count row 2').click();
    await expect(turn).toContainText(/£24.50From 2 rows/);
    await page.reload();
    await expect(turn).toContainText('£24.50');
    await buttonIn(turn, /^Source 3/).click();
    await expect(markIn(page).first()).toContainText('2024-02-18');
  });

  test('has a chart whose bars and points open their rows, and a table that says the same', async () => {
    const { page } = await launchOn(NOTES);
    const months = await askInPage(page, 'spending by month');
    await expect(months.getByRole('table', { name: 'By month' })).toHaveText('January 2024£16.50February 2024£20');
    await clickMiddleOf(page, months.locator('.recharts-bar-rectangle').last());
    await expect(markIn(page).first()).toContainText('2024-02-18');

    const weight = await askInPage(page, 'chart my weight');
    await clickMiddleOf(page, weight.locator('.chart-dot').nth(1));
    await expect(markIn(page).first()).toContainText('2024-02-01');
    await expectAccessible(page);
  });
});
