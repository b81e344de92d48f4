import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { test } from 'vitest';
import { root, tempFolder } from '../support/places';
import { electron, inEachWindow, inElectron } from '../support/hosts';
import { askInPage, buttonIn, chooseInMenus, expect, expectAccessible, markIn } from '../support/window';

const inWindow = (app, method, ...args) =>
  app.evaluate(
    ({ BrowserWindow }, [name, values]) => BrowserWindow.getAllWindows()[0][name](...values),
    [method, args],
  );
const clickMenu = (app, id) =>
  app.evaluate(({ Menu }, name) => Menu.getApplicationMenu().getMenuItemById(name).click(), id);

inElectron("the window's manners", ({ launch, launchOn }) => {
  test('remembers its size, zoom and panes, and a second start goes to the first', async () => {
    const { app, page, env } = await launchOn({ 'a.md': 'One.' });
    const other = tempFolder({ 'b.md': 'Two.' });
    const second = spawn(electron.binary, [root, '--no-sandbox', other], { env, stdio: 'ignore' });
    expect(await once(second, 'exit')).toEqual([0, null]);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(path.basename(other));

    await page.getByRole('slider', { name: 'Sidebar width' }).press('ArrowRight');
    await inWindow(app, 'setSize', 1000, 640);
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.setZoomLevel(1));
    await clickMenu(app, 'toggleSidebar');
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await app.close();

    const again = await launch(env);
    await buttonIn(again.page, 'Show the sidebar').click();
    await expect(again.page.getByRole('slider', { name: 'Sidebar width' })).toHaveAttribute('aria-valuenow', '272');
    expect(await inWindow(again.app, 'getSize')).toEqual([1000, 640]);
    await expect.poll(() => again.page.evaluate(() => devicePixelRatio)).toBeCloseTo(1.2);
  });

  test('has menus', async () => {
    const { app, page } = await launchOn({ 'a.md': 'One.' }, { FOOTNOTE_MODELS: tempFolder() });
    const box = page.getByRole('textbox', { name: 'Ask your notes' });
    await clickMenu(app, 'search');
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
    await chooseInMenus(app, '');
    await box.click({ button: 'right' });
    await expect.poll(() => app.evaluate(() => globalThis.menu)).toEqual(['Cut', 'Copy', 'Paste', 'Select All']);
  });
});

inEachWindow("the page's manners", ({ launchOn }) => {
  test('fits a narrow window, draws right-to-left notes, and lets an input method finish', async () => {
    const { app, page } = await launchOn(
      { 'a.md': 'وضعت الكتاب في المكتبة', 'b.md': 'One.' },
      { FOOTNOTE_MODELS: tempFolder() },
    );
    const box = page.getByRole('textbox', { name: 'Ask your notes' });
    await box.focus();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send('Input.imeSetComposition', { text: 'にほん', selectionStart: 3, selectionEnd: 3 });
    await devTools.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', key: 'Enter', windowsVirtualKeyCode: 13 });
    await devTools.send('Input.insertText', { text: '日本' });
    await expect(box).toHaveValue('日本');
    await expect(page.getByRole('article')).toHaveCount(0);

    await (app ? inWindow(app, 'setSize', 400, 600) : page.setViewportSize({ width: 400, height: 600 }));
    await expect(page.getByRole('navigation')).toHaveCount(0);
    await buttonIn(await askInPage(page, 'المكتبة'), /^Source 1/).click();
    await expect(markIn(page)).toHaveCSS('direction', 'rtl');
    await expect(markIn(page)).toBeInViewport({ ratio: 1 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
    await page.keyboard.press('Escape');
    await expect(buttonIn(page, /^Source 1/)).toBeFocused();
    await buttonIn(page, 'Show the sidebar').click();
    await expectAccessible(page);
  });
});
