import { expect, onTestFinished } from 'vitest';

const expected = new WeakMap();

/** Fails the test if the page throws or logs an error, which a user would meet as a blank or dead pane. */
export async function failOnPageErrors(page) {
  const errors = [];
  const onError = (error) => errors.push(error.stack || error.message);
  const onMessage = (message) => message.type() === 'error' && errors.push(message.text());
  page.on('pageerror', onError);
  page.on('console', onMessage);
  expected.set(page, []);
  onTestFinished(() => {
    const unexpected = errors.filter((text) => !expected.get(page).some((pattern) => pattern.test(text)));
    expect(unexpected, 'errors in the page').toEqual([]);
  });
  // Electron's page is already running by the time that we get hold of it.
  (await page.pageErrors()).forEach(onError);
  (await page.consoleMessages()).forEach(onMessage);
}

/** For a test that causes an error on purpose. */
export function expectPageError(page, pattern) {
  expected.get(page).push(pattern);
}
