import { _electron, expect as playwrightExpect } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { findElectron } from '../../scripts/programs.mjs';
import { root } from './places';

export const electron = findElectron();
/** Playwright's assertions, which wait for the page. */
export const expect = playwrightExpect.configure({ timeout: 60_000 });

export async function launchApp(env, ...args) {
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const app = await _electron.launch({ args: [root, ...sandbox, ...args], env, colorScheme: null });
  onTestFinished(() => app.close());
  return { app, page: await app.firstWindow() };
}

export async function askInPage(page, question) {
  const box = page.getByRole('textbox', { name: 'Ask your notes' });
  await box.fill(question);
  await expect(page.getByRole('button', { name: 'Send' })).toBeVisible();
  await box.press('Enter');
  return page
    .getByRole('article')
    .filter({ has: page.getByRole('heading', { name: question }) })
    .last();
}

export const markIn = (page) => page.getByRole('region', { name: 'Source', exact: true }).locator('mark');
export const untilIndexed = (page) =>
  expect(page.getByRole('region', { name: 'Index status' })).toContainText('up to date');
