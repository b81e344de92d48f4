import { _electron, chromium } from '@playwright/test';
import { onTestFinished } from 'vitest';
import { findElectron, onPath } from '../../scripts/programs.mjs';
import { startServe } from './cli';
import { testEnv } from './engine';
import { failOnPageErrors } from './page-errors';
import { root, tempFolder } from './places';
import { suiteUnless } from './suite';
import { untilIndexed } from './window';

export const electron = findElectron();
const chromiumPath = ['chromium', 'chromium-browser', 'google-chrome'].map(onPath).find(Boolean);

/** The app in its own window. Gives Electron's `app`, the `page`, and `close`. */
async function launchApp(env, ...args) {
  const app = await _electron.launch({ args: [root, ...electron.flags, ...args], env, colorScheme: null });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  await failOnPageErrors(page);
  return { app, page, close: () => app.close() };
}

/** Opens an address in a new Chromium. */
export async function visit(url) {
  const browser = await chromium.launch({ executablePath: chromiumPath });
  onTestFinished(() => browser.close());
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport: { width: 1280, height: 820 }, permissions });
  return openTab(context, url);
}

export async function openTab(context, url) {
  const page = await context.newPage();
  await failOnPageErrors(page);
  await page.goto(url);
  return page;
}

/** The app in Chromium, against `footnote serve`. Gives the `page`, its `url`, and `close`. */
async function launchBrowser(env, ...args) {
  const { href, stop } = await startServe(args, env);
  const page = await visit(href);
  return { page, url: href, close: () => page.close().then(stop) };
}

function suiteIn(launch, reason, name, tests) {
  /** The app on a folder, indexed. `notes` is a folder or the files for a new one. */
  async function launchOn(notes, overrides) {
    const folder = typeof notes === 'string' ? notes : tempFolder(notes);
    const env = await testEnv(overrides);
    const launched = await launch(env, folder);
    await untilIndexed(launched.page);
    return { ...launched, env, folder };
  }
  suiteUnless(reason, name, () => tests({ launch, launchOn }));
}

/** A suite that needs Electron's shell: its menus, dialogs or processes. */
export function inElectron(name, tests) {
  suiteIn(launchApp, electron.reason, `${name}, in Electron`, tests);
}

/** A suite about what only a browser has, such as tabs. */
export function inChromium(name, tests) {
  suiteIn(launchBrowser, !chromiumPath && 'no Chromium is on PATH', `${name}, in Chromium`, tests);
}

/** Runs a suite in both, since the Electron that tests can get has a far older Chromium than the one that ships. */
export function inEachWindow(name, tests) {
  inElectron(name, tests);
  inChromium(name, tests);
}
