import { test } from 'vitest';
import { openUserData, userFileIn } from '../../electron/engine/store/user-data';
import { addChat, damage } from '../support/damage';
import { testEnv } from '../support/engine';
import { inEachWindow, inElectron } from '../support/hosts';
import { tempFolder } from '../support/places';
import { buttonIn, expect, expectAccessible } from '../support/window';

async function damagedData(kind) {
  const [env, folder] = [await testEnv(), tempFolder({ 'a.md': 'A note.' })];
  const userData = openUserData(env.FOOTNOTE_DATA);
  userData.preferences.useFolder(folder);
  addChat(userData, 'storks', 'They nest on roofs. '.repeat(2000), folder);
  userData.backUp();
  userData.close();
  damage[kind](userFileIn(env.FOOTNOTE_DATA));
  return env;
}

async function restore(page) {
  await expect(page.getByRole('alert').filter({ hasText: 'Your notes are untouched' })).toBeVisible();
  await buttonIn(page, 'Restore chats').click();
  await expect(page.getByText(/What the copy of \S+ held is restored/)).toBeVisible();
  await buttonIn(page, 'Dismiss').click();
  await buttonIn(page, 'About storks?').click();
  await expect(page.getByRole('article')).toContainText('They nest on roofs.');
  await expect(buttonIn(page, 'Restore chats')).toHaveCount(0);
}

inEachWindow('damaged chats', ({ launch }) => {
  test('the window offers to restore a chat that does not open', async () => {
    const { page } = await launch(await damagedData('zeroed at its end'));
    await buttonIn(page, 'About storks?').click();
    await expect(buttonIn(page, 'Restore chats')).toBeVisible();
    await expectAccessible(page);
    await restore(page);
  });
});

inElectron('a file of chats that does not open at all', ({ launch }) => {
  test('is restored from the window', async () => {
    const { page } = await launch(await damagedData('zeroed at its start'));
    await restore(page);
    await expect(page.getByRole('region', { name: 'Index status' })).toContainText('1 note');
  });
});
