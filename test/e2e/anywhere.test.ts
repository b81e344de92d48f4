import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { electron, inChromium, inElectron } from '../support/hosts';
import { contents } from '../support/index-file';
import { failOnPageErrors } from '../support/page-errors';
import { root, tempFolder, write } from '../support/places';
import { elsewhere, scriptedOpenAi } from '../support/scripted-openai';
import {
  askInPage,
  buttonIn,
  expect,
  expectAccessible,
  markIn,
  recordCalls,
  sourceIn,
  untilIndexed,
} from '../support/window';

const NOTES = { 'Gate.md': 'The gate padlock code is 7305.' };
const QUESTION = 'What is the gate padlock code?';
const SHORTCUT = 'Ctrl+Alt+Q';

inElectron('asking from anywhere', ({ launchOn, launch }) => {
  test('is off until chosen; then the index follows with no window, and a chip in the small one opens the app', async () => {
    const { app, page, env, folder } = await launchOn(NOTES);
    const isRegistered = () => app.evaluate(({ globalShortcut }, keys) => globalShortcut.isRegistered(keys), SHORTCUT);
    expect(await isRegistered()).toBe(false);
    await buttonIn(page, 'Settings').click();
    await page.getByText('Ask from anywhere').click();
    await expect(page.getByRole('dialog').locator('code').last()).toHaveText(/ --ask$/);
    await page.getByLabel('Shortcut for a small').press('Control+Alt+q');
    await page.getByLabel('Stay in the tray').check();
    await expectAccessible(page);
    await buttonIn(page, 'Save').click();
    await expect.poll(isRegistered).toBe(true);

    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    write(folder, { 'Shed.md': 'The shed key hangs by the back door.' });
    await expect.poll(() => Object.keys(contents({ env, folder }))).toContain('Shed.md');

    const opening = app.waitForEvent('window');
    await once(spawn(electron.binary, [root, '--no-sandbox', '--ask'], { env, stdio: 'ignore' }), 'close');
    const quick = await opening;
    await failOnPageErrors(quick);
    await expect(quick.getByRole('textbox', { name: 'Ask your notes' })).toBeFocused();
    const chip = buttonIn(await askInPage(quick, 'Where is the shed key?'), 'Source 1: Shed.md');
    await expectAccessible(quick);
    const reopening = app.waitForEvent('window');
    await chip.focus();
    // The window closes before the key is released.
    await quick.keyboard.down('Enter').catch(() => undefined);
    const full = await reopening;
    await expect(markIn(full)).toHaveText('The shed key hangs by the back door.');
    await expect(full.getByRole('article')).toContainText('Where is the shed key?');
    await expect.poll(() => app.windows().length).toBe(1);
  });

  test('a hosted server needs consent, its key is kept only encrypted, and a marked folder stays here', async () => {
    const server = await scriptedOpenAi(() => ['The code is 7305 [1].']);
    const address = elsewhere(server.url);
    const { app, page, env, close } = await launchOn(NOTES);
    await buttonIn(page, 'Settings').click();
    await page.getByLabel('Kind of server').selectOption('Another OpenAI-compatible server');
    await page.getByLabel('Address').fill(address);
    await expect(page.getByText('This system has no keychain')).toBeVisible();
    await page.getByLabel('Key', { exact: true }).fill('sk-secret');
    await buttonIn(page, 'Test').click();
    await expect(page.getByRole('alert')).toContainText('another machine');
    expect(server.requests).toEqual([]);
    const asked = await recordCalls(app, 'dialog', { showMessageBox: { response: 1 } });
    await buttonIn(page.getByRole('dialog'), 'Allow sending my notes').click();
    await expect.poll(asked).toMatchObject([['showMessageBox', { detail: expect.stringContaining(address) }]]);
    await expect(page.getByLabel('Key', { exact: true })).toHaveAttribute('placeholder', 'A key is set');
    await expectAccessible(page);
    await buttonIn(page, 'Save').click();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await expect(page.getByText(`Sends notes to ${address}`)).toBeVisible();
    await expect(await askInPage(page, QUESTION)).toContainText('The code is 7305.');
    expect(server.requests.at(-1).authorization).toBe('Bearer sk-secret');
    const stored = () => fs.readFileSync(path.join(env.FOOTNOTE_DATA, 'window/keys.json'), 'utf8');
    expect([stored(), await page.content()]).toEqual(['{}', expect.not.stringContaining('sk-secret')]);

    // The test machine has no keychain, so this stands in for one.
    await app.evaluate(({ safeStorage }) =>
      Object.assign(safeStorage, {
        getSelectedStorageBackend: () => 'gnome_libsecret',
        isEncryptionAvailable: () => true,
        encryptString: (text) => Buffer.from(text).reverse(),
      }),
    );
    await page.evaluate((it) => window.shell.request('saveKey', { address: it, key: 'sk-other' }), address);
    expect(JSON.parse(stored())).toEqual({ [address]: Buffer.from('rehto-ks').toString('base64') });

    await buttonIn(page, 'Library').click();
    await page.getByLabel('Never leaves this machine').click();
    await expect(page.getByLabel('Never leaves this machine')).toBeChecked();
    await close();
    const again = (await launch(env)).page;
    await untilIndexed(again);
    await expect(again.getByText('never leaves this machine')).toBeVisible();
    await expect(await askInPage(again, QUESTION)).toContainText('Quoted from your notes');
    expect(server.chats).toHaveLength(1);
  });
});

inChromium('a chat on two folders', ({ launchOn }) => {
  test("has chips that name their folder and open that folder's note", async () => {
    const work = path.join(
      tempFolder({
        'Work/Gate.md': 'The office alarm number is 1188. See [[Desk]].',
        'Work/Desk.md': 'By the window.',
      }),
      'Work',
    );
    const { page, folder } = await launchOn(NOTES);
    await buttonIn(page, 'Add a folder').click();
    await page.getByLabel('Path of the folder').fill(work);
    await buttonIn(page, 'Open').click();
    await expect(page.getByRole('heading', { name: 'Ask Work' })).toBeVisible();
    await untilIndexed(page);
    await buttonIn(page, path.basename(folder)).click();
    await expect(page.getByRole('heading', { name: `Ask ${path.basename(folder)}` })).toBeVisible();
    await page.getByLabel('Also ask another folder').selectOption('Work');
    const chip = buttonIn(await askInPage(page, 'What is the office alarm number?'), 'Source 1: Gate.md').first();
    await expect(chip.getByText('Gate')).toHaveAttribute('data-folder', 'Work');
    await chip.click();
    await expect(markIn(page)).toHaveText('The office alarm number is 1188.');
    await expectAccessible(page);
    await sourceIn(page).locator('.note').getByText('Desk').click();
    await expect(sourceIn(page).locator('.note')).toHaveText('By the window.');
    await page.reload();
    await expect(buttonIn(page, 'Stop asking Work')).toBeVisible();
  });
});
