import { test } from 'vitest';
import { inChromium, inEachWindow, openTab } from '../support/hosts';
import { buttonIn, expect, expectAccessible, statusIn } from '../support/window';

inEachWindow('the settings', ({ launchOn }) => {
  test('are checked, saved and reset, and say what overrides them', async () => {
    const { app, page, env } = await launchOn({ 'a.md': 'One.', 'b.md': 'Two.' }, { OLLAMA_MODEL: 'tiny:1b' });
    const size = page.getByLabel('Passage size');
    await buttonIn(page, 'Settings').click();
    await expect(page.getByText(`OLLAMA_HOST is set to ${env.OLLAMA_HOST}, and overrides this`)).toBeVisible();
    await expect(page.getByText('OLLAMA_MODEL is set to tiny:1b, and overrides this')).toBeVisible();
    await page.getByLabel('Ollama server').fill('ftp://x');
    await buttonIn(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('not a server address');
    await page.getByLabel('Ollama server').fill('');

    await page.getByText('Advanced').click();
    const heightOfNeighbour = async () => (await page.getByLabel('Passage overlap').boundingBox()).height;
    const usualHeight = await heightOfNeighbour();
    await size.fill('7');
    await page.getByText('Advanced').click();
    await expect(size).toBeHidden();
    await buttonIn(page, 'Save').click();
    await expect(size).toBeFocused();
    await expect(page.getByText('Enter a whole number from 100 to 2,000.')).toBeVisible();
    expect(await heightOfNeighbour()).toBeCloseTo(usualHeight);
    await expectAccessible(page);

    await size.fill('800');
    await page.getByLabel('Theme').selectOption('Dark');
    await page.getByLabel('Follow links').check();
    await page.getByRole('textbox', { name: /leave out/ }).fill('./b.md');
    await expect(page.getByRole('list', { name: 'What each line leaves out' })).toContainText('1 note');
    await buttonIn(page, 'Save').click();
    await expect(statusIn(page)).toContainText('1 note, up to date');
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    if (app) await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');

    await buttonIn(page, 'Settings').click();
    await page.getByText('Advanced').click();
    await expect(size).toHaveValue('800');
    await buttonIn(page, 'Reset all').click();
    await expect(size).toHaveValue('500');
    await expect(page.getByLabel('Theme')).toHaveValue('system');
    await expect(page.getByLabel('Follow links')).not.toBeChecked();
    await expect(page.getByText(/their own exclusions.*stay/)).toBeVisible();
    await buttonIn(page, 'Save').click();
    await expect(statusIn(page)).toContainText('2 notes, up to date');
  });
});

inChromium('the settings in two tabs', ({ launchOn }) => {
  test('both hold', async () => {
    const { page: first, url } = await launchOn({ 'a.md': 'One.' });
    const second = await openTab(first.context(), url);
    for (const page of [first, second]) await buttonIn(page, 'Settings').click();
    await second.getByLabel('Ollama server').fill('127.0.0.1:1');
    await first.getByLabel('Theme').selectOption('Dark');
    for (const page of [first, second]) {
      await buttonIn(page, 'Save').click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
    }
    await buttonIn(first, 'Settings').click();
    await expect(first.getByLabel('Ollama server')).toHaveValue('127.0.0.1:1');
    await expect(first.getByLabel('Theme')).toHaveValue('dark');
  });
});
