import { test } from 'vitest';
import { inEachWindow } from '../support/hosts';
import { expect, expectAccessible, markIn, openBySearch, sourceIn } from '../support/window';

inEachWindow('the search box', ({ launchOn }) => {
  test('searches as you type, marks terms, filters, and works by keyboard with no chat model', async () => {
    const { page } = await launchOn({
      'Home/Roof.md': 'The gutter leaks over the porch. #repair',
      'Work/Print.md': 'Widen the gutter between the columns.',
      'Zither.md': '',
    });
    await page.keyboard.press('ControlOrMeta+k');
    const dialog = page.getByRole('dialog');
    const results = dialog.getByRole('listbox').getByRole('option');
    await expect(dialog).toContainText('Type a word');
    await page.keyboard.type('gut');
    await expect(results.locator('mark')).toHaveText(['gutter', 'gutter']);
    await expectAccessible(page);
    await dialog.getByLabel('Tag').selectOption('#repair');
    await expect(results).toHaveText([/^Roof/]);
    await dialog.getByLabel('Folder').selectOption('Work/');
    await expect(dialog).toContainText('Nothing found.');
    await page.keyboard.press('Escape');
    await expect(page.getByRole('textbox', { name: 'Ask your notes' })).toBeFocused();

    await page.keyboard.press('ControlOrMeta+k');
    await page.keyboard.type('gutter porch');
    await expect(results.locator('mark')).toHaveText(['gutter', 'porch', 'gutter']);
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(markIn(page)).toHaveText('Widen the gutter between the columns.');
    await openBySearch(page, 'zith', 'Zither');
    await expect(sourceIn(page)).toContainText('This note is empty.');
  });

  test('leaves the focus in the question box, even if nothing had it before', async () => {
    const { page } = await launchOn({ 'Roof.md': 'The gutter leaks.' });
    const box = page.getByRole('textbox', { name: 'Ask your notes' });
    await expect(box).toBeFocused();
    await box.blur();
    await page.keyboard.press('ControlOrMeta+k');
    await expect(page.getByRole('combobox', { name: 'Search your notes' })).toBeFocused();
    await page.keyboard.press('Escape');
    await expect(box).toBeFocused();
  });

  test('forgives a typo and says so, and Enter waits for the results of what was typed', async () => {
    const { page } = await launchOn({ 'Heating.md': 'Bleed the boiler.', 'Japan.md': 'Temples in Kyoto.' });
    await page.keyboard.press('ControlOrMeta+k');
    const box = page.getByRole('combobox', { name: 'Search your notes' });
    await box.fill('bolier');
    await expect(page.getByRole('dialog')).toContainText('No note has “bolier”. Also showing “boiler”.');
    await expect(page.getByRole('listbox').locator('mark')).toHaveText('boiler');
    // Both in one task, so that no result can come between them.
    await box.evaluate((input) => {
      input.select();
      document.execCommand('insertText', false, 'temples');
      input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true }));
    });
    await expect(markIn(page)).toHaveText('Temples in Kyoto.');
  });
});
