import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { testEnv } from '../support/engine';
import { listen } from '../support/http';
import { sampleNotes, tempFolder, write } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';
import { inEachWindow, inElectron } from '../support/hosts';
import { askInPage, buttonIn, expect, expectAccessible, recordCalls, statusIn, untilIndexed } from '../support/window';

const QUESTION = 'What is the gate padlock code?';
const cardIn = (page) => page.getByRole('region', { name: 'Written answers' });

inEachWindow('the first run', ({ launch, launchOn }) => {
  test('with no models at all, quotes the sample notes and says why', async () => {
    const { page } = await launch(await testEnv({ FOOTNOTE_MODELS: tempFolder() }));
    await page.getByRole('button', { name: 'Try the sample notes' }).click();
    await untilIndexed(page);
    await expect(page.getByRole('region', { name: 'Index status' })).toContainText(
      /keywords only.*could not be downloaded/,
    );
    await expect(await askInPage(page, QUESTION)).toContainText(/code is 7305.*ollama pull/s);
  });

  test('shows the size of a download, answers meanwhile, and cancels and resumes it', async () => {
    const hub = await listen((_, response) => response.write('{'));
    const { page } = await launch(await testEnv({ FOOTNOTE_MODELS: tempFolder(), HF_ENDPOINT: hub }), sampleNotes);
    const bar = statusIn(page).getByRole('progressbar', { name: /Downloading the search model: 0 of 24 MB/ });
    await expect(bar).toBeVisible();
    await expect(statusIn(page)).not.toContainText(/Looking for notes|Reading/);
    await expect(await askInPage(page, QUESTION)).toContainText(/code is 7305.*keywords only/s);
    await buttonIn(page, 'Cancel download of all-MiniLM-L6-v2').click();
    await expect(statusIn(page)).toContainText(/keywords only.*was cancelled/);
    await buttonIn(page, 'Resume download').click();
    await expect(bar).toBeVisible();
    await buttonIn(page, 'Settings').click();
    await expect(page.getByRole('combobox', { name: 'Search model' })).toContainText(
      '50 languages, 480 MB to download',
    );
  });

  test('notices by itself that a working Ollama hangs, stops and comes back', async () => {
    const works = ({ url }, response) => response.end(url === '/api/tags' ? '{"models":[{"name":"a:1"}]}' : '{}');
    let respond = works;
    const host = await listen((...args) => respond(...args));
    const { page } = await launchOn({ 'a.md': 'One.' }, { OLLAMA_HOST: host });
    const settings = page.getByRole('dialog');
    await buttonIn(page, 'Settings').click();
    await expect(settings).toContainText('Answers are written by a:1');
    respond = () => undefined;
    await expect(cardIn(settings)).toContainText(/not responding.*quit it and start it again/);
    await expect(settings).not.toContainText('Answers are written by');
    respond = (request) => request.socket.destroy();
    await expect(cardIn(settings)).toContainText(/not running.*ollama serve/);
    respond = works;
    await expect(settings).toContainText('Answers are written by a:1');
  });

  test('tells an Ollama that is missing from one that is stopped', async () => {
    const programs = tempFolder();
    const { page } = await launch(
      await testEnv({
        PATH: [
          programs,
          ...process.env.PATH.split(path.delimiter).filter((folder) => !fs.existsSync(path.join(folder, 'ollama'))),
        ].join(path.delimiter),
      }),
    );
    await expect(cardIn(page).getByRole('link', { name: 'Install Ollama' })).toBeVisible();
    write(programs, { ollama: '', 'ollama.exe': '' });
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(cardIn(page)).toContainText(/not running.*ollama serve/);
  });

  test('pulls a model, with progress, cancel and a failure', async () => {
    const ollama = await scriptedOllama(undefined, []);
    ollama.pull = async function* () {
      yield* [
        { digest: 'a', total: 3e9, completed: 1e9 },
        { digest: 'b', total: 1e9 },
        { digest: 'a', total: 3e9, completed: 2e9 },
      ];
      await new Promise(() => {});
    };
    const { page } = await launch(await testEnv({ OLLAMA_HOST: ollama.host }));
    const download = buttonIn(page, /^Download qwen[\d.]+:.* GB/);
    await download.click();
    await expect(cardIn(page)).toContainText('2,000 of 4,000 MB');
    await buttonIn(page, 'Cancel').click();
    await expect.poll(() => ollama.disconnects).toBe(1);
    ollama.pull = () => [{ error: 'no space left on device' }];
    await download.click();
    await expect(cardIn(page).getByRole('alert')).toContainText('the disk is full');
    ollama.pull = (name) => (ollama.models.push({ name }), [{ status: 'success' }]);
    await download.click();
    await expect(cardIn(page)).toHaveCount(0);
  });
});

inElectron('the first run', ({ launch, launchOn }) => {
  test('opens a dropped folder', async () => {
    const { page } = await launch(await testEnv());
    await expect(page.getByText('Or drop a folder here')).toBeVisible();
    await expectAccessible(page);
    const devTools = await page.context().newCDPSession(page);
    async function drop(file) {
      const data = { items: [], files: [file], dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'])
        await devTools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
    }
    await drop(path.join(sampleNotes, 'Bike.md'));
    await expect(page.getByRole('alert')).toContainText('it is a file, not a folder');
    await drop(sampleNotes);
    await untilIndexed(page);
  });

  test('a remote model is labelled, and gets no notes without consent', async () => {
    const ollama = await scriptedOllama(
      () => ['The code is 7305 [1].'],
      [{ name: 'big:1t', remote_host: 'https://models.example' }],
    );
    const { app, page } = await launchOn(sampleNotes, { OLLAMA_HOST: ollama.host });
    await buttonIn(page, 'Settings').click();
    await page
      .getByRole('combobox', { name: 'Chat model' })
      .selectOption({ label: 'big:1t (sends your notes off this machine)' });
    await buttonIn(page, 'Save').click();
    const asked = await recordCalls(app, 'dialog', { showMessageBox: { response: 0 } });
    await buttonIn(page, 'Allow sending my notes').click();
    await expect.poll(asked).toMatchObject([['showMessageBox', { detail: expect.stringContaining('models.example') }]]);
    await expect(await askInPage(page, QUESTION)).toContainText(/Quoted from your notes.*another machine/);
    expect([...ollama.chats, ...ollama.preloads]).toEqual([]);

    await recordCalls(app, 'dialog', { showMessageBox: { response: 1 } });
    await buttonIn(page, 'New chat').click();
    await buttonIn(page, 'Allow sending my notes').click();
    await expect(page.getByText('Sends notes to big:1t')).toBeVisible();
    await expect(await askInPage(page, QUESTION)).toContainText('The code is 7305.');
    await buttonIn(page, 'Settings').click();
    await buttonIn(page, 'Stop allowing this').click();
    await expect(cardIn(page)).toContainText('not on your machine');
  });
});
