import path from 'node:path';
import { test } from 'vitest';
import { startServe } from '../support/cli';
import { testEnv } from '../support/engine';
import { inChromium, visit } from '../support/hosts';
import { expectPageError } from '../support/page-errors';
import { sampleNotes } from '../support/places';
import { askInPage, expect, markIn, untilIndexed } from '../support/window';

inChromium('the browser mode', ({ launch }) => {
  test('opens a typed folder, answers and shows the source', async () => {
    const { page } = await launch(
      await testEnv({ HOME: path.dirname(sampleNotes), USERPROFILE: path.dirname(sampleNotes) }),
    );
    await page.getByRole('button', { name: 'Choose a folder' }).click();
    const box = page.getByRole('textbox', { name: 'Path of the folder' });
    await box.fill(`${sampleNotes}/nowhere`);
    await box.press('Enter');
    await expect(page.getByRole('alert')).toContainText('no such folder');
    await box.fill('~/sample-notes');
    await box.press('Enter');
    await untilIndexed(page);
    await page.reload();

    const turn = await askInPage(page, 'Where is the stopcock?');
    await turn.getByRole('button', { name: 'Source 1: Home/Where things are.md' }).first().click();
    await expect(markIn(page)).toContainText('The stopcock is behind the kickboard');
  });

  test('without the token it shows nothing but what to do', async () => {
    const page = await visit((await startServe([sampleNotes], await testEnv())).origin);
    expectPageError(page, /WebSocket connection/);
    await expect(page.getByRole('alert')).toContainText('open the address that it prints');
    await expect(page.getByRole('navigation')).toHaveCount(0);
  });
});
