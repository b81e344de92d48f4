import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { testEnv } from '../support/engine';
import { snapshotOf } from '../support/index-file';
import { copyOfSample, sampleNotes, tempFolder } from '../support/places';
import { numberOf, scriptedOllama } from '../support/scripted-ollama';
import { suiteUnless } from '../support/suite';
import { askInPage, electron, expect, launchApp, markIn, untilIndexed } from '../support/window';

const QUESTION = 'What is the gate padlock code?';

suiteUnless(electron.reason, 'the Electron app', () => {
  test('picks a folder, streams an answer, opens its source, and follows an edit', async () => {
    const folder = copyOfSample();
    const note = path.join(folder, 'Garden/Allotment.md');
    const filler = Array.from({ length: 60 }, (_, i) => `Row ${i} was dug.\n\n`).join('');
    fs.writeFileSync(note, fs.readFileSync(note, 'utf8').replace('Plot 23', `${filler}## Access\n\nPlot 23`));
    const seen = Promise.withResolvers();
    const ollama = await scriptedOllama(async function* ({ prompt }) {
      yield 'The padlock code';
      await seen.promise;
      yield* [` is ${/code is (\d+)/.exec(prompt)[1]} [`, `${numberOf(prompt, 'padlock code is')}].`];
    });
    const env = await testEnv({ OLLAMA_HOST: ollama.host });
    const { app, page } = await launchApp(env);
    await app.evaluate(({ dialog }, chosen) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
    }, folder);
    await page.getByRole('button', { name: 'Choose a folder' }).click();
    await untilIndexed(page);

    const turn = await askInPage(page, QUESTION);
    await expect(turn).toContainText('The padlock code');
    await expect(page.getByRole('button', { name: 'Stop' })).toBeVisible();
    seen.resolve();
    await turn.getByRole('button', { name: 'Source 1: Garden/Allotment.md' }).click();
    await expect(markIn(page)).toHaveText('The gate padlock code is 7305.');
    await expect(markIn(page)).toBeInViewport();
    await expect(page.getByRole('region', { name: 'Source' })).toContainText('Heavy clay');

    fs.writeFileSync(note, fs.readFileSync(note, 'utf8').replace('7305', '8812'));
    const again = await askInPage(page, 'What is the padlock code of the gate?');
    await expect(again).toContainText('The padlock code is 8812.');
    await again.getByRole('button', { name: /^Source 1/ }).click();
    await expect(markIn(page)).toHaveText('The gate padlock code is 8812.');

    await app.close();
    const reopened = await launchApp(env);
    await reopened.page.getByRole('button', { name: QUESTION, exact: true }).click();
    await expect(reopened.page.getByRole('article')).toHaveCount(2);
    await reopened.page
      .getByRole('button', { name: /^Source 1/ })
      .first()
      .click();
    await expect(reopened.page.getByRole('region', { name: 'Source' })).toContainText(/has changed.*7305/);
  });

  test('stops an answer, and retries one that failed', async () => {
    const ollama = await scriptedOllama(async function* () {
      yield 'Let me see';
      await new Promise(() => {});
    });
    const { page } = await launchApp(await testEnv({ OLLAMA_HOST: ollama.host }), sampleNotes);
    await untilIndexed(page);
    const turn = await askInPage(page, QUESTION);
    await expect(turn).toContainText('Let me see');
    await page.getByRole('button', { name: 'Stop' }).click();
    await expect(turn).toContainText(/Let me see.*Stopped/);

    ollama.reply = () => ['The code', { error: 'runner crashed' }];
    await turn.getByRole('button', { name: 'Retry' }).click();
    await expect(turn).toContainText(/The code.*runner crashed/);
    ollama.reply = () => ['The code is 7305 [1].'];
    await turn.getByRole('button', { name: 'Retry' }).click();
    await expect(turn).toContainText('The code is 7305.');
    await expect(page.getByRole('article')).toHaveCount(1);
  });

  test('marks a claim that its source does not back, explains itself, and asks anyway', async () => {
    const ollama = await scriptedOllama(() => ['The padlock code is 7035 [1].']);
    const { page } = await launchApp(await testEnv({ OLLAMA_HOST: ollama.host }), sampleNotes);
    await untilIndexed(page);
    const turn = await askInPage(page, QUESTION);
    await expect(turn.getByText('not found in the note')).toHaveAttribute('title', /7035/);
    await turn.getByText('How this was found').click();
    await expect(turn.getByRole('row').nth(1)).toContainText(/Allotment.*used/);
    await expect(turn.getByLabel('The exact prompt')).toContainText(`Question: ${QUESTION}`);

    const refused = await askInPage(page, 'Who painted the Mona Lisa?');
    await expect(refused).toContainText('not in your notes');
    await refused.getByRole('button', { name: 'Ask anyway' }).click();
    await expect(refused).toContainText('The padlock code');
  });

  test('leaves the notes folder as it was, byte for byte', async () => {
    const folder = copyOfSample();
    const before = snapshotOf(folder);
    const ollama = await scriptedOllama(() => ['The code is 7305 [1].']);
    const { app, page } = await launchApp(await testEnv({ OLLAMA_HOST: ollama.host }), folder);
    await untilIndexed(page);
    await (await askInPage(page, QUESTION)).getByRole('button', { name: /^Source 1/ }).click();
    await expect(markIn(page)).toBeVisible();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page.getByRole('textbox', { name: /leave out/ }).fill('Journal/');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('region', { name: 'Index status' })).toContainText('15 notes, up to date');
    await page.getByRole('button', { name: QUESTION, exact: true }).hover();
    await page.getByRole('button', { name: /^Delete chat/ }).click();
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await expect(page.getByRole('article')).toHaveCount(0);
    await app.close();
    expect(snapshotOf(folder)).toEqual(before);
  });

  test('with no models at all, quotes the sample notes and says why', async () => {
    const { page } = await launchApp(await testEnv({ FOOTNOTE_MODELS: tempFolder() }));
    await page.getByRole('button', { name: 'Try the sample notes' }).click();
    await untilIndexed(page);
    await expect(page.getByRole('region', { name: 'Index status' })).toContainText(
      /keywords only.*could not be downloaded/,
    );
    await expect(await askInPage(page, QUESTION)).toContainText(/code is 7305.*ollama pull/s);
  });

  test('the page is sandboxed, runs no injected script and cannot open a folder by name', async () => {
    const { app, page } = await launchApp(await testEnv());
    await expect(page.getByRole('heading', { name: 'Footnote' })).toBeVisible();
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0].webContents.getLastWebPreferences(),
    );
    expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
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

  test('a crashed engine restarts, and the chat keeps what was written', async () => {
    const ollama = await scriptedOllama(async function* () {
      yield* ['The code is', ' 7305'];
      await new Promise(() => {});
    });
    const { app, page } = await launchApp(await testEnv({ OLLAMA_HOST: ollama.host }), sampleNotes);
    await untilIndexed(page);
    await expect(await askInPage(page, QUESTION)).toContainText('The code is 7305');
    const metrics = await app.evaluate(({ app: main }) => main.getAppMetrics());
    process.kill(metrics.find(({ serviceName }) => serviceName === 'node.mojom.NodeService').pid, 'SIGKILL');
    await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
    await page.reload();
    await page.getByRole('button', { name: QUESTION, exact: true }).click();
    await expect(page.getByRole('article')).toContainText(/The code is.*closed before/);
  });
});
