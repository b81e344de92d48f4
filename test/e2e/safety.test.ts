import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { testEnv } from '../support/engine';
import { listen } from '../support/http';
import { expectPageError } from '../support/page-errors';
import { canLinkFiles, sampleNotes, tempFolder } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';
import { inEachWindow, inElectron } from '../support/hosts';
import { askInPage, buttonIn, expect, recordCalls, sourceIn } from '../support/window';

/** Opens the source of an answer that repeats a note full of HTML, scripts and remote images. */
async function openTrap(launchOn) {
  const requests = [];
  const url = await listen((request, response) => (requests.push(request.url), response.end()));
  const outside = tempFolder({ 'secret.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>' });
  const trap = [
    `The walrus <img src="${url}/a" onerror="window.ran=1"> sleeps ![b](${url}/b) all day.`,
    `<script>window.ran=1</script><script src="${url}/c"></script><iframe src="${url}/d"></iframe>`,
    `<link rel="stylesheet" href="${url}/e"><style>@import "${url}/f"</style><meta http-equiv="refresh" content="0;${url}/g">`,
    `![h](${url.replace('http:', '')}/h) ![[${url}/i.png]] ![own](own.svg) ![up](../${path.basename(outside)}/secret.svg) ![linked](linked.svg)`,
    `[web](${url}/j) [mail](mailto:a@example.com) [script](javascript:window.ran=1) [file](file:///bin/sh) [app](obsidian://open)`,
  ].join('\n\n');
  const own = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><image href="${url}/k"/><script>fetch("${url}/l")</script></svg>`;
  const folder = tempFolder({
    'trap.md': trap,
    'own.svg': own,
    'run.md': '#!/bin/sh\necho heron',
    'page.html': '<p>A stork.</p>',
  });
  if (canLinkFiles()) fs.symlinkSync(path.join(outside, 'secret.svg'), path.join(folder, 'linked.svg'));
  const ollama = await scriptedOllama(() => [`The walrus sleeps [1]. ${trap}`]);
  const { app, page } = await launchOn(folder, { OLLAMA_HOST: ollama.host });
  const turn = await askInPage(page, 'What does the walrus do all day?');
  await expect(buttonIn(turn, 'Retry')).toBeVisible();
  await buttonIn(turn, /^Source 1/)
    .first()
    .click();
  const pane = sourceIn(page);
  return { app, page, pane, url, folder, outside, requests };
}

inEachWindow('safety', ({ launchOn }) => {
  test('a note full of HTML, scripts and remote images loads nothing and runs nothing', async () => {
    const { page, pane, url, requests } = await openTrap(launchOn);
    await expect(pane).toContainText('<script>window.ran=1</script>');
    await expect(pane).toContainText(/Image not found: \.\..*Image not found: linked.svg/);
    await expect(pane.locator('img')).toHaveAttribute('alt', 'own');
    await expect(pane.locator('a[href]')).toHaveText([
      'Image on the web: b',
      `${url}/f"`,
      'Image on the web',
      'web',
      'mail',
    ]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
    expect(requests).toEqual([]);
  });
});

inElectron('safety', ({ launch, launchOn }) => {
  test('the page is sandboxed, runs no injected script and cannot open a folder by name', async () => {
    const { app, page } = await launch(await testEnv());
    await expect(page.getByRole('heading', { name: 'Footnote' })).toBeVisible();
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expectPageError(page, /Content Security Policy/);
    const outcome = await page.evaluate(async (folder) => {
      document.head.append(Object.assign(document.createElement('script'), { textContent: 'window.ran = true' }));
      const port = await new Promise((resolve) => {
        addEventListener('message', ({ ports }) => resolve(ports[0]));
        window.shell.requestPort();
      });
      port.postMessage({ kind: 'call', id: 1000, method: 'openFolder', params: { path: folder } });
      const reply = await new Promise((resolve) =>
        port.addEventListener('message', ({ data }) => data.id === 1000 && resolve(data)),
      );
      return { ran: window.ran, require: typeof require, reply: reply.code };
    }, sampleNotes);
    expect(outcome).toEqual({ ran: undefined, require: 'undefined', reply: 'bad-request' });
  });

  test('only web links leave the app, and the page can reach nothing else', async () => {
    const { app, page, pane, url, folder, outside, requests } = await openTrap(launchOn);
    const calls = await recordCalls(app, 'shell', { openExternal: '', openPath: '' });
    await pane.getByRole('link', { name: 'web', exact: true }).click();
    await pane.getByRole('link', { name: 'mail' }).click();

    expectPageError(page, /Content Security Policy|Not allowed to load local resource/);
    const outcome = await page.evaluate(
      async ([address, notes, elsewhere]) => {
        const refusal = async (path, folder = notes) =>
          (await window.shell.request('showNote', { folder, path, where: 'editor' })).error;
        return {
          opened: ['file:///bin/sh', 'obsidian://open', 'about:blank'].map((target) => window.open(target)),
          fetched: await fetch(address).then(
            () => true,
            () => false,
          ),
          notifications: await Notification.requestPermission(),
          refusals: await Promise.all([
            refusal('run.md'),
            refusal('page.html'),
            refusal('../x.md'),
            refusal('secret.svg', elsewhere),
          ]),
          forged: await Promise.resolve()
            .then(() => window.shell.openDropped({ path: elsewhere }))
            .then(
              ({ error }) => !error,
              () => false,
            ),
          ran: window.ran,
        };
      },
      [url, folder, outside],
    );
    expect(outcome).toEqual({
      opened: [null, null, null],
      fetched: false,
      notifications: 'denied',
      refusals: ['could run it', 'could run it', 'not a note', 'not one of your folders'].map((words) =>
        expect.stringContaining(words),
      ),
      forged: false,
    });
    await page.evaluate((address) => void (location.href = address), url);
    expect(await page.evaluate(() => location.href)).toBe('footnote://app/');
    expect(await calls()).toEqual([
      ['openExternal', `${url}/j`],
      ['openExternal', 'mailto:a@example.com'],
    ]);
    expect([app.windows().length, requests]).toEqual([1, []]);
  });
});
