import { test } from 'vitest';
import { inEachWindow } from '../support/hosts';
import { askInPage, buttonIn, expect, expectAccessible } from '../support/window';

const NOTES = {
  'Work/Jobs.md': '- [ ] Send the invoice\n- [x] Book the room',
  'Home/Jobs.md': '- [ ] Oil the hinge',
  'Journal/2024-03-05.md': 'Planted the onions.',
  'Journal/2024-04-09.md': 'Sowed the beans.',
};

inEachWindow('how the question was read', ({ launchOn }) => {
  test('shows as chips, and removing or changing one answers again', async () => {
    const { page } = await launchOn(NOTES);
    const tasks = await askInPage(page, 'List my open tasks in Work');
    const chips = tasks.getByRole('group', { name: 'How the question was read' });
    const items = tasks.getByRole('listitem');
    await expect(chips).toHaveText('Read asopen tasksin Work');
    await expect(items).toHaveText([/invoice/]);

    await buttonIn(chips, 'Remove: in Work').press('Enter');
    await expect(items).toHaveText([/hinge/, /invoice/]);
    await expect(tasks).toBeFocused();
    await buttonIn(tasks, /^Source 2/).click();
    await expect(tasks.locator('[aria-current=true]')).toHaveAccessibleName('Source 2: Work/Jobs.md');

    await buttonIn(chips, 'Change: open tasks').press('Enter');
    await page.keyboard.press('Escape');
    await expect(buttonIn(chips, 'Change: open tasks')).toBeFocused();
    await page.keyboard.press('Enter');
    await chips.getByLabel('State').selectOption('done');
    await buttonIn(chips, 'Answer again').click();
    await expect(items).toHaveText([/room/]);
    await buttonIn(tasks, 'Retry').click();
    await expect(tasks).toContainText(/done tasks1 found.*room.*Answer 4 of 4/);

    await buttonIn(chips, 'Change: done tasks').click();
    await chips.getByLabel('State').selectOption('cancelled');
    await buttonIn(chips, 'Answer again').click();
    await expect(tasks).toContainText('None found');
    await buttonIn(tasks, 'Ask anyway').click();
    await expect(tasks).toContainText(/Quoted from your notes.*Answer 6 of 6/);
    await expect(chips).toHaveCount(0);

    const summary = await askInPage(page, 'Summarise March 2024');
    await expect(summary).toContainText('onions');
    await buttonIn(summary, 'Change: March 2024').click();
    await summary.getByLabel('From', { exact: true }).fill('2024-04-01');
    await page.keyboard.press('Enter');
    await expect(summary).toContainText('The first day is after the last.');
    await expectAccessible(page);
    await summary.getByLabel('To', { exact: true }).fill('2024-04-30');
    await page.keyboard.press('Enter');
    await expect(summary).toContainText(/April 2024.*beans/);
    await buttonIn(summary, 'Earlier answer').click();
    await expect(summary).toContainText(/summaryMarch 2024.*onions/);
  });
});
