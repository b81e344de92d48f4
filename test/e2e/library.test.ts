import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { testEnv } from '../support/engine';
import { snapshotOf, indexFileOf, contents, query } from '../support/index-file';
import { copyOfSample, tempFolder, write } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';
import { answerWithFolder } from '../support/folder-choice';
import { inEachWindow } from '../support/hosts';
import { askInPage, buttonIn, expect, expectAccessible, markIn, statusIn, untilIndexed } from '../support/window';

const QUESTION = 'What is the gate padlock code?';

inEachWindow('the library', ({ launch, launchOn }) => {
  test('leaves the notes folder as it was, byte for byte', async () => {
    const folder = copyOfSample();
    const before = snapshotOf(folder);
    const ollama = await scriptedOllama(() => ['The code is 7305 [1].']);
    const { close, page } = await launch(await testEnv({ OLLAMA_HOST: ollama.host }), folder);
    await untilIndexed(page);
    await (await askInPage(page, QUESTION)).getByRole('button', { name: /^Source 1/ }).click();
    await expect(markIn(page)).toBeVisible();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByText('Advanced').click();
    await page.getByRole('textbox', { name: /leave out/ }).fill('Journal/');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('region', { name: 'Index status' })).toContainText('17 notes, up to date');
    await page.getByRole('button', { name: QUESTION, exact: true }).hover();
    await page.getByRole('button', { name: /^Delete chat/ }).click();
    await expect(page.getByRole('article')).toHaveCount(0);
    await close();
    expect(snapshotOf(folder)).toEqual(before);
  });

  test('lists folders and skipped files, and pauses, rebuilds, excludes and forgets', async () => {
    const notes = await launchOn({
      'a.md': 'The key is under the pot.',
      'private [1]/b.md': 'The pin is 4471.',
      'old.docx': 'x',
    });
    const { page, folder } = notes;
    await askInPage(page, 'Where is the key?');
    const empty = tempFolder();
    await answerWithFolder(notes, buttonIn(page, 'Add a folder'), empty);
    await expect(page.getByText('has no notes that Footnote can read')).toBeVisible();
    await buttonIn(page, path.basename(folder)).click();
    await buttonIn(page, '1 file skipped').click();
    const card = page.getByRole('region', { name: path.basename(folder) });
    await expect(card.getByRole('definition')).toHaveText('It is damaged, or is no .docx file.');
    fs.rmSync(empty, { recursive: true });
    await expect(page.getByRole('region', { name: path.basename(empty) })).toContainText('cannot be opened');
    await expectAccessible(page);

    await buttonIn(card, 'Pause').click();
    await expect(card).toContainText('2 notes, indexing paused');
    write(folder, { 'c.md': 'New.' });
    await buttonIn(card, 'Exclude…').click();
    await page.getByRole('checkbox', { name: 'private [1]' }).check();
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
    await answerWithFolder(notes, buttonIn(page, 'Add a folder'), folder);
    await expect(statusIn(page)).toContainText('2 notes, up to date');
    await expect(page.getByText('Your chats will be kept here.')).toBeVisible();
  });

  test('exclusions are ticked or typed, and each line says what it does', async () => {
    const files = { 'a.md': 'A.', 'Life/b.md': 'B.', 'Life/Private/c.md': 'C.', 'Life/Private/d.md': 'D.' };
    const notes = await launchOn({ ...files, 'Work/e.md': 'E.', 'Work/.footnoteignore': 'e.md' });
    const { page, folder } = notes;
    const box = (name) => page.getByRole('checkbox', { name, exact: true });
    const list = page.getByRole('textbox', { name: /to leave out/ });
    const effects = page.getByRole('list', { name: 'What each line leaves out' }).getByRole('listitem');
    await buttonIn(page, 'Library').click();
    await buttonIn(page, 'Exclude…').click();
    await expect(box('Work')).toBeDisabled();
    await list.fill(`${folder}/life/private\nPrivte\n${path.dirname(folder)}`);
    await expect(effects).toHaveText([/2 notes$/, /matches no note$/, /not inside this folder$/]);
    await buttonIn(page, 'Inside Life').click();
    await expect(box('Private')).toBeChecked();
    await box('b.md').check();
    await expect(page.getByText(/^4 of 5 notes left out, 1 by Work.\.footnoteignore/)).toBeVisible();
    await expectAccessible(page);
    await box('Private').uncheck();
    await expect(list).not.toHaveValue(/private/);
    await list.fill('./Life/Private');
    await buttonIn(page, 'Save').click();
    await expect.poll(() => Object.keys(contents(notes)).sort()).toEqual(['Life/b.md', 'a.md']);
    await buttonIn(page, 'Exclude…').click();
    await expect(list).toHaveValue('/Life/Private');
  });

  test('a moved folder shows that it is offline and paused, and is located with its chats', async () => {
    const home = tempFolder({ 'Before/a.md': 'The key is under the pot.', 'Other/b.md': 'B.' });
    const launched = await launchOn(path.join(home, 'Before'));
    const { page, folder } = launched;
    await expect(await askInPage(page, 'Where is the key?')).toContainText('under the pot');
    fs.renameSync(folder, path.join(home, 'After'));
    await expect(statusIn(page)).toContainText('it was moved');
    await buttonIn(page, 'Library').click();
    await buttonIn(page, 'Pause').click();
    await expect(buttonIn(page, 'Resume')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(buttonIn(page, /^Before/)).toContainText('offline, paused');

    await answerWithFolder(launched, buttonIn(page, 'Locate…'), path.join(home, 'Other'));
    await expect(page.getByText('it has 0 of its 1 note')).toBeVisible();
    await page.keyboard.press('Escape');
    await answerWithFolder(launched, buttonIn(page, 'Locate…'), path.join(home, 'After'));
    await expect(buttonIn(page, /^Before/)).toHaveCount(0);
    await expect(statusIn(page)).toHaveText('1 note, indexing paused');
    await expect(buttonIn(page, 'Where is the key?')).toBeVisible();
  });
});
