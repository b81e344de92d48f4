import { chromium } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { onPath } from '../../scripts/programs.mjs';
import { startServe } from '../support/cli';
import { testEnv } from '../support/engine';
import { sampleNotes } from '../support/places';
import { suiteUnless } from '../support/suite';
import { askInPage, expect, markIn, untilIndexed } from '../support/window';

const executablePath = ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);

async function visit(url) {
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

suiteUnless(!executablePath && 'no Chromium is on PATH', 'the browser mode', () => {
  test('opens a typed folder, answers and shows the source', async () => {
    const page = await visit((await startServe([], await testEnv())).href);
    await page.getByRole('button', { name: 'Choose a folder' }).click();
    const box = page.getByRole('textbox', { name: 'Path of the folder' });
    await box.fill(`${sampleNotes}/nowhere`);
    await box.press('Enter');
    await expect(page.getByRole('alert')).toContainText('no such folder');
    await box.fill(sampleNotes);
    await box.press('Enter');
    await untilIndexed(page);
    await page.reload();

    const turn = await askInPage(page, 'Where is the stopcock?');
    await turn.getByRole('button', { name: 'Source 1: Home/Where things are.md' }).first().click();
    await expect(markIn(page)).toContainText('The stopcock is behind the kickboard');
  });

  test('without the token it shows nothing but what to do', async () => {
    const page = await visit((await startServe([sampleNotes], await testEnv())).origin);
    await expect(page.getByRole('alert')).toContainText('open the address that it prints');
    await expect(page.getByRole('navigation')).toHaveCount(0);
  });
});
