import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { testEnv } from '../support/engine';
import { snapshotOf, indexFileOf, contents, query } from '../support/index-file';
import { copyOfSample, tempFolder, write } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';
import { inElectron } from '../support/hosts';
import {
  askInPage,
  buttonIn,
  expect,
  expectAccessible,
  markIn,
  recordCalls,
  statusIn,
  untilIndexed,
} from '../support/window';

const QUESTION = 'What is the gate padlock code?';

inElectron('the library and the settings', ({ launch, launchOn }) => {
  test('leaves the notes folder as it was, byte for byte', async () => {
    const folder = copyOfSample();
    const before = snapshotOf(folder);
    const ollama = await scriptedOllama(() => ['The code is 7305 [1].']);
    const { app, page } = await launch(await testEnv({ OLLAMA_HOST: ollama.host }), folder);
    await untilIndexed(page);
    await (await askInPage(page, QUESTION)).getByRole('button', { name: /^Source 1/ }).click();
    await expect(markIn(page)).toBeVisible();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByText('Advanced').click();
    await page.getByRole('textbox', { name: /leave out/ }).fill('Journal/');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('region', { name: 'Index status' })).toContainText('15 notes, up to date');
    await page.getByRole('button', { name: QUESTION, exact: true }).hover();
    await page.getByRole('button', { name: /^Delete chat/ }).click();
    await expect(page.getByRole('article')).toHaveCount(0);
    await app.close();
    expect(snapshotOf(folder)).toEqual(before);
  });

  test('lists folders and skipped files, and pauses, rebuilds, excludes and forgets', async () => {
    const notes = await launchOn({
      'a.md': 'The key is under the pot.',
      'private [1]/b.md': 'The pin is 4471.',
      'old.rtf': 'x',
    });
    const { app, page, folder } = notes;
    await askInPage(page, 'Where is the key?');
    const empty = tempFolder();
    await recordCalls(app, 'dialog', { showOpenDialog: { filePaths: [empty] } });
    await buttonIn(page, 'Add a folder').click();
    await expect(page.getByText('has no notes that Footnote can read')).toBeVisible();
    await buttonIn(page, path.basename(folder)).click();
    await buttonIn(page, '1 file skipped').click();
    const card = page.getByRole('region', { name: path.basename(folder) });
    await expect(card.getByRole('definition')).toHaveText('Footnote does not read .rtf files.');
    fs.rmSync(empty, { recursive: true });
    await expect(page.getByRole('region', { name: path.basename(empty) })).toContainText('cannot be opened');
    await expectAccessible(page);

    await buttonIn(card, 'Pause').click();
    await expect(card).toContainText('2 notes, indexing paused');
    write(folder, { 'c.md': 'New.' });
    await buttonIn(card, 'Exclude…').click();
    await page.getByLabel('Add a folder').last().selectOption('private [1]/');
    await buttonIn(page, 'Save').click();
    await expect(card).toContainText('1 note, indexing paused');
    await buttonIn(card, 'Resume').click();
    await expect(card).toContainText('2 notes, up to date');
    const vectorIds = () => query(notes, 'SELECT min(id) AS id FROM vectors')[0].id;
    const before = vectorIds();
    await buttonIn(card, 'Rebuild').click();
    await expect.poll(vectorIds).toBeGreaterThan(before + 1);
    expect(Object.keys(contents(notes))).toEqual(expect.arrayContaining(['a.md', 'c.md']));

    await buttonIn(card, 'Forget…').click();
    await page.getByRole('checkbox', { name: /delete 1 chat/ }).check();
    await buttonIn(page, 'Forget').click();
    await expect(buttonIn(page, path.basename(folder))).toHaveCount(0);
    await expect.poll(() => fs.existsSync(indexFileOf(notes))).toBe(false);
    await recordCalls(app, 'dialog', { showOpenDialog: { filePaths: [folder] } });
    await buttonIn(page, 'Add a folder').click();
    await expect(statusIn(page)).toContainText('2 notes, up to date');
    await expect(page.getByText('Your chats will be kept here.')).toBeVisible();
  });

  test('settings are checked, saved and reset', async () => {
    const { app, page } = await launchOn({ 'a.md': 'One.' });
    await page.keyboard.press('Control+,');
    await page.getByLabel('Ollama server').fill('ftp://x');
    await buttonIn(page, 'Save').click();
    await expect(page.getByRole('alert')).toContainText('not a server address');
    await page.getByLabel('Ollama server').fill('');
    await page.getByText('Advanced').click();
    await expectAccessible(page);
    await page.getByLabel('Theme').selectOption('Dark');
    await page.getByLabel('Passage size').fill('800');
    await buttonIn(page, 'Save').click();
    await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
    await expect.poll(() => app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');

    await buttonIn(page, 'Settings').click();
    await page.getByText('Advanced').click();
    await expect(page.getByLabel('Passage size')).toHaveValue('800');
    await buttonIn(page, 'Reset').click();
    await expect(page.getByLabel('Passage size')).toHaveValue('500');
    await expect(page.getByLabel('Theme')).toHaveValue('dark');
  });
});
