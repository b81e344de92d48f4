import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { test } from 'vitest';
import { testEnv } from '../support/engine';
import { copyOfSample, sampleNotes, tempFolder, write } from '../support/places';
import { numberOf, scriptedOllama } from '../support/scripted-ollama';
import { inEachWindow, inElectron } from '../support/hosts';
import {
  askInPage,
  buttonIn,
  clipboardOf,
  chooseInMenus,
  expect,
  expectAccessible,
  markIn,
  recordCalls,
  statusIn,
  untilIndexed,
} from '../support/window';

const QUESTION = 'What is the gate padlock code?';

inEachWindow('the chat', ({ launch, launchOn }) => {
  test('stops an answer, and retries one that failed', async () => {
    const ollama = await scriptedOllama(async function* () {
      yield 'Let me see';
      await new Promise(() => {});
    });
    const { page } = await launch(await testEnv({ OLLAMA_HOST: ollama.host }), sampleNotes);
    await untilIndexed(page);
    const turn = await askInPage(page, QUESTION);
    await expect(turn).toContainText('Let me see');
    await page.getByRole('button', { name: 'Stop' }).click();
    await expect(turn).toContainText(/Let me see.*Stopped/);

    ollama.reply = () => ['The code', { error: 'runner crashed' }];
    await turn.getByRole('button', { name: 'Retry' }).click();
    await expect(turn).toContainText(/The code.*model crashed/);
    ollama.reply = () => ['The code is 7305 [1].'];
    await turn.getByRole('button', { name: 'Retry' }).click();
    await expect(turn).toContainText('The code is 7305.');
    await expect(page.getByRole('article')).toHaveCount(1);
  });

  test('marks a claim that its source does not back, explains itself, and asks anyway', async () => {
    const ollama = await scriptedOllama(() => ['The padlock code is 7035 [1].']);
    const { page } = await launch(await testEnv({ OLLAMA_HOST: ollama.host }), sampleNotes);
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

  test('says that it is not sure, and opens the closest line', async () => {
    const { page } = await launchOn(sampleNotes);
    const turn = await askInPage(page, 'What is Miriam allergic to?');
    await expect(turn).toContainText(/I’m not sure\..*These come closest/);
    await expect(turn.locator('blockquote mark').first()).toContainText('allergic to cashews');
    await expectAccessible(page);
    await turn.locator('.chip').first().click();
    await expect(markIn(page)).toContainText('allergic to cashews');
  });

  test('shows sources before the first word, draws Markdown as it streams, and copies and edits', async () => {
    const [first, last] = [Promise.withResolvers(), Promise.withResolvers()];
    const ollama = await scriptedOllama(async function* () {
      await first.promise;
      yield 'The padlock code is **7305** [1].\n\n| Gate |\n|---|\n| 7305 [1] |\n\n```\n7305';
      await last.promise;
      yield '\n```';
    });
    const launched = await launchOn(copyOfSample(), { OLLAMA_HOST: ollama.host });
    const { page } = launched;
    const turn = await askInPage(page, QUESTION);
    await expect(turn.getByRole('list', { name: 'Sources' })).toContainText('Allotment');
    await expect(turn).toContainText(/Reading \d source/);
    await expect.poll(() => [ollama.chats.length, ollama.preloads.length]).toEqual([1, 1]);
    expect(ollama.preloads).toMatchObject([
      { options: { num_ctx: ollama.chats[0].options.num_ctx }, messages: [ollama.chats[0].messages[0], {}] },
    ]);
    first.resolve();
    await expect(turn.locator('strong, td, pre')).toContainText(['7305', '7305', '7305']);
    last.resolve();

    await buttonIn(turn, 'Copy with sources').click();
    await expect
      .poll(() => clipboardOf(launched))
      .toMatch(/\*\*7305\*\*\.\[\^1\].*\n\[\^1\]: Garden\/Allotment.md: “The gate padlock code is 7305.”/s);
    const chip = buttonIn(turn, /^Source 1/).first();
    await chip.hover();
    await expect(page.getByRole('tooltip')).toContainText('The gate padlock code is 7305.');
    await expectAccessible(page);
    await page.mouse.move(0, 0);
    await turn.getByRole('list', { name: 'Sources' }).getByRole('button').last().press('Tab');
    await expect(chip).toHaveAccessibleDescription(/padlock code is 7305/);

    ollama.reply = () => ['It is behind the kickboard [1].'];
    await buttonIn(turn, 'Edit the question').click();
    await page.keyboard.type('Where is the stopcock?\n');
    await expect(page.getByRole('article')).toHaveText(/^Where is the stopcock\?.*kickboard/);
    await expect(buttonIn(page, 'Retry')).toBeVisible();
  });

  test('asks the suggestion that was pressed, though the index changes before the button is let go', async () => {
    const { page, folder } = await launchOn({ 'Boiler.md': 'It is serviced in May.' });
    const suggestion = page.getByRole('list', { name: 'Suggested questions' }).getByRole('button').first();
    const question = await suggestion.innerText();
    await suggestion.hover();
    await page.mouse.down();
    write(folder, { 'Garden.md': '- [ ] Oil the hinge #jobs' });
    await expect(statusIn(page)).toContainText('2 notes, up to date');
    // The engine answers this later call after it has given the new suggestions.
    await page.getByRole('textbox', { name: 'Ask your notes' }).fill('@gar');
    await expect(page.getByRole('option')).toHaveText(['Garden']);
    await page.mouse.up();
    await expect(page.getByRole('article').getByRole('heading')).toHaveText(question);
  });

  test('suggests questions, keeps to @ notes, and searches, renames, deletes and restores chats', async () => {
    const { page } = await launchOn({
      'Home/Jobs.md': '- [ ] Oil the hinge',
      'Work/Jobs at work.md': '- [ ] Send the invoice',
    });
    await expect(page.getByText('Your chats will be kept here.')).toBeVisible();
    await buttonIn(page.getByRole('list', { name: 'Suggested questions' }), 'What are my open tasks?').click();
    await expect(page.getByRole('article')).toContainText(/open tasks2 found.*hinge.*invoice/);

    await page.keyboard.press('ControlOrMeta+n');
    await page.keyboard.type('@wor');
    await expect(page.getByRole('option')).toHaveText(['Work', 'Jobs at workWork']);
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    const scoped = await askInPage(page, 'List my todos');
    await buttonIn(scoped, 'Retry').click();
    await expect(scoped).toHaveText(/^List my todosWorkRead asopen tasks1 found☐ Send the invoice/);

    const chats = page.getByRole('navigation').getByRole('list').last().getByRole('listitem');
    await page.getByRole('searchbox', { name: 'Search chats' }).fill('HINGE');
    await expect(chats).toHaveText(['What are my open tasks?']);
    await page.getByRole('searchbox').fill('walrus');
    await expect(page.getByText('No chat matches.')).toBeVisible();
    await page.getByRole('searchbox').fill('');
    await buttonIn(page, 'List my todos').hover();
    await buttonIn(page, 'Rename chat: List my todos').click();
    await expect(page.getByRole('textbox', { name: 'Chat name' })).toBeFocused();
    await page.keyboard.type('Office\n');
    await buttonIn(page, 'Office').hover();
    await buttonIn(page, 'Delete chat: Office').click();
    await expect(chats).toHaveCount(1);
    await buttonIn(page, 'Undo').click();
    await expect(chats).toHaveCount(2);
    await page.reload();
    await buttonIn(page, 'Office').click();
    await expect(page.getByRole('article')).toContainText('Send the invoice');
  });

  test('a quote from before the newest entry stands under its date', async () => {
    const { page } = await launchOn({
      '2024-02-03.md': 'My rent is £820 a month.',
      '2025-04-01.md': 'The landlord put the rent up to £905 a month.',
    });
    const turn = await askInPage(page, 'How much is my rent?');
    await expect(turn).toContainText(/£905.*Before that, on 3 February 2024My rent is £820/);
  });

  test('a long summary shows its progress and can be stopped', async () => {
    const ollama = await scriptedOllama(async function* () {
      yield await new Promise(() => {});
    });
    const log = Array.from({ length: 400 }, (_, i) => `Row ${i} of the orchard was pruned and mulched.`).join('\n\n');
    const { page } = await launchOn({ 'Orchard.md': log }, { OLLAMA_HOST: ollama.host });
    const turn = await askInPage(page, 'Summarise Orchard');
    await expect(turn.getByRole('progressbar', { name: /part by part/ })).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(turn).toContainText('Stopped.');
  });
});

function savedAnswers(env) {
  const db = new Sqlite(path.join(env.FOOTNOTE_DATA, 'footnote.sqlite'), { readonly: true });
  const texts = db.prepare("SELECT answer ->> 'text' FROM versions").pluck().all();
  db.close();
  return texts;
}

inElectron('the chat and the shell', ({ launch, launchOn }) => {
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
    const { app, page } = await launch(env);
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
    const reopened = await launch(env);
    await reopened.page.getByRole('button', { name: QUESTION, exact: true }).click();
    await expect(reopened.page.getByRole('article')).toHaveCount(2);
    await reopened.page
      .getByRole('button', { name: /^Source 1/ })
      .first()
      .click();
    await expect(reopened.page.getByRole('region', { name: 'Source' })).toContainText(/has changed.*7305/);
  });

  test('a crashed engine restarts, and the chat keeps what was written', async () => {
    const ollama = await scriptedOllama(async function* () {
      yield* ['The code is', ' 7305'];
      await new Promise(() => {});
    });
    const { app, page, env } = await launchOn(sampleNotes, { OLLAMA_HOST: ollama.host });
    await expect(await askInPage(page, QUESTION)).toContainText('The code is 7305');
    await expect.poll(() => savedAnswers(env)).toEqual(['The code is 7305']);
    const metrics = await app.evaluate(({ app: main }) => main.getAppMetrics());
    process.kill(metrics.find(({ serviceName }) => serviceName === 'node.mojom.NodeService').pid, 'SIGKILL');
    await expect(page.getByRole('article')).toContainText(/The code is 7305.*closed before/);
  });

  test('exports to any place but a notes folder, and renames from the context menu', async () => {
    const ollama = await scriptedOllama(() => ['It is behind the kickboard [1].']);
    const { app, page, folder } = await launchOn(copyOfSample(), { OLLAMA_HOST: ollama.host });
    await expect(buttonIn(await askInPage(page, 'Where is the stopcock?'), 'Retry')).toBeVisible();

    const file = path.join(tempFolder(), 'chat.md');
    await recordCalls(app, 'dialog', { showSaveDialog: { filePath: path.join(folder, 'chat.md') } });
    await buttonIn(page, 'Export chat').click();
    await expect(page.getByRole('alert')).toContainText('never writes to a notes folder');
    await recordCalls(app, 'dialog', { showSaveDialog: { filePath: file } });
    await buttonIn(page, 'Export chat').click();
    await expect
      .poll(() => fs.existsSync(file) && fs.readFileSync(file, 'utf8'))
      .toMatch(/## Where is the stopcock\?\n\nIt is behind the kickboard.\[\^1\].*\n\n\[\^1\]: Home/);

    await chooseInMenus(app, 'Rename');
    await buttonIn(page, 'Where is the stopcock?').click({ button: 'right' });
    await expect(page.getByRole('textbox', { name: 'Chat name' })).toBeFocused();
  });
});
