import { AxeBuilder } from '@axe-core/playwright';
import { expect as playwrightExpect } from '@playwright/test';

/** Playwright's assertions, which wait for the page. */
export const expect = playwrightExpect.configure({ timeout: 60_000 });

export async function askInPage(page, question) {
  const box = page.getByRole('textbox', { name: 'Ask your notes' });
  await box.fill(question);
  await expect(page.getByRole('button', { name: 'Send', exact: true })).toBeVisible();
  await box.press('Enter');
  return page
    .getByRole('article')
    .filter({ has: page.getByRole('heading', { name: question }) })
    .last();
}

export const markIn = (page) => page.getByRole('region', { name: 'Source', exact: true }).locator('mark');
export const untilIndexed = (page) =>
  expect(page.getByRole('region', { name: 'Index status' })).toContainText('up to date');

export const buttonIn = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const sourceIn = (page) => page.getByRole('region', { name: 'Source', exact: true });
export const statusIn = (page) => page.getByRole('region', { name: 'Index status' });

/** Opens the best match of a search. */
export async function openBySearch(page, text, shown) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: 'Search your notes' }).fill(text);
  await page.getByRole('option').filter({ hasText: shown }).first().click();
}

export async function expectAccessible(page) {
  for (const theme of ['dark', 'light']) {
    await page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
    expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id}: ${html}`))).toEqual([]);
  }
}

/** Replaces functions of Electron's that would leave the app. Gives a way to read their calls. */
export async function recordCalls(app, module, replies) {
  await app.evaluate(
    (electronApi, [name, results]) => {
      globalThis.calls ??= [];
      for (const [method, result] of Object.entries(results)) {
        electronApi[name][method] = async (...args) => (globalThis.calls.push([method, args.at(-1)]), result);
      }
    },
    [module, replies],
  );
  return () => app.evaluate(() => globalThis.calls);
}

/** Has the next context menus choose the item with this label. */
export function chooseInMenus(app, label) {
  return app.evaluate(({ Menu }, wanted) => {
    Menu.prototype.popup = function () {
      globalThis.menu = this.items.map((item) => item.label);
      this.items.find((item) => item.label === wanted)?.click();
    };
  }, label);
}

export const clipboardOf = ({ app, page }) =>
  app ? app.evaluate(({ clipboard }) => clipboard.readText()) : page.evaluate(() => navigator.clipboard.readText());
