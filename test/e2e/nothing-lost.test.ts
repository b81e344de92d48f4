import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { test } from 'vitest';
import { openNotes } from '../support/engine';
import { inChromium, inEachWindow, openTab } from '../support/hosts';
import { expectPageError } from '../support/page-errors';
import { tempFolder } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';
import { askInPage, buttonIn, expect, expectAccessible, openBySearch, sourceIn } from '../support/window';

const NOTES = {
  'Garden/gate.md': 'The gate code is 7305.\n\n- [ ] Oil the hinge',
  'Work/jobs.md': '- [ ] Send the invoice',
};
const GATE = 'What is the gate code?';
const TASKS = 'What are my open tasks?';
const never = new Promise(() => {});

const boxIn = (page) => page.getByRole('textbox', { name: 'Ask your notes' });
const scopeIn = (page) => page.locator('.composer').getByRole('list', { name: 'Only in' });
const chatsIn = (page) => page.locator('.chat-list').getByRole('listitem');

async function answered(page, question) {
  const turn = await askInPage(page, question);
  await expect(buttonIn(turn, 'Retry')).toBeVisible();
  return turn;
}

/** Two clicks in one place, slow enough for the first to have changed what is there. */
async function doubleClick(page, button, afterFirst) {
  await button.click();
  await afterFirst();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

inEachWindow('what is the user’s', ({ launch, launchOn }) => {
  test('deleted chats come back, and the advice about Ollama is given once', async () => {
    const { page } = await launchOn(NOTES);
    await answered(page, GATE);
    await answered(page, 'Which code opens the gate?');
    await expect(page.getByRole('article').getByText(/ollama/i)).toHaveCount(1);
    await buttonIn(page, 'Dismiss this notice').click();
    await expect(page.getByRole('article').getByText(/ollama/i)).toHaveCount(0);
    await buttonIn(page, 'New chat').click();
    await answered(page, TASKS);

    await buttonIn(chatsIn(page), TASKS).hover();
    await doubleClick(page, buttonIn(page, `Delete chat: ${TASKS}`), () => expect(chatsIn(page)).toHaveText([GATE]));
    await buttonIn(page, GATE).click();
    await buttonIn(page, 'Copy with sources').first().click();
    await expect(page.getByText('Copied with its sources')).toBeVisible();
    await buttonIn(page, 'Undo').click();
    await expect(chatsIn(page)).toHaveText([TASKS, GATE]);

    for (const title of [TASKS, GATE]) {
      await buttonIn(chatsIn(page), title).hover();
      await buttonIn(page, `Delete chat: ${title}`).click();
      await expect(buttonIn(chatsIn(page), title)).toHaveCount(0);
    }
    await page.reload();
    await buttonIn(page, 'Recently deleted').click();
    await expectAccessible(page);
    await buttonIn(page, `Delete for good: ${TASKS}`).click();
    await buttonIn(page, `Yes, delete: ${TASKS}`).click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(1);
    await buttonIn(page, `Restore: ${GATE}`).click();
    await expect(page.getByText('No deleted chats are left.')).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(page.getByRole('article')).toHaveText([/7305/, /7305/]);
    await expect(page.getByRole('article').getByText(/ollama/i)).toHaveCount(0);
  });

  test('a question is sent once, keeps its earlier answers, and can be had as quotes when the model hangs', async () => {
    const first = Promise.withResolvers();
    const ollama = await scriptedOllama(async function* () {
      yield await first.promise;
    });
    const { page } = await launchOn(NOTES, { OLLAMA_HOST: ollama.host });
    const turn = page.getByRole('article');
    await boxIn(page).fill(GATE);
    await doubleClick(page, buttonIn(page, 'Send'), () => expect(buttonIn(page, 'Stop')).toBeVisible());
    first.resolve('The gate code is 7305 [1].');
    await expect(buttonIn(turn, 'Retry')).toBeVisible();
    await expect(turn).toContainText('The gate code is 7305.');

    ollama.reply = async function* () {
      yield await never;
    };
    await buttonIn(turn, 'Retry').click();
    await expect(turn).toContainText(/Reading \d source/);
    await page.keyboard.press('Escape');
    await expect(turn).toContainText(/Stopped.*Answer 2 of 2/);
    await buttonIn(turn, 'Earlier answer').click();
    await expect(turn).toContainText(/The gate code is 7305.*Answer 1 of 2/);

    await buttonIn(turn, 'Retry').click();
    await expect(buttonIn(page, 'Stop')).toBeVisible();
    await boxIn(page).fill('Hello?');
    await boxIn(page).press('Enter');
    await expect(page.getByText('An answer is still being written.')).toBeVisible();
    await expect(page.getByText(/Waited \d+ seconds for scripted/)).toBeInViewport();
    await buttonIn(page, 'Show quotes instead').click();
    await expect(turn).toContainText(/Quoted from your notes.*7305.*Answer 2 of 2/);
    await expect(boxIn(page)).toHaveValue('Hello?');
    await expectAccessible(page);

    await buttonIn(turn, 'Edit the question').click();
    await page.keyboard.insertText(`${GATE}\n`.repeat(80));
    await page.keyboard.press('Enter');
    await buttonIn(page, 'Stop').click();
    await page.reload();
    await expect(turn.getByText('Answer 3 of 3')).toBeInViewport();
    await buttonIn(turn, 'Show the whole question').click();
    await expect(turn.getByText('Answer 3 of 3')).not.toBeInViewport();
  });

  test('each chat keeps its draft and scope, and its answer goes on, wherever the user looks', async () => {
    const rest = Promise.withResolvers();
    const ollama = await scriptedOllama(async function* () {
      yield 'The gate code';
      yield await rest.promise;
    });
    const other = await openNotes({ 'a.md': 'One.' }, { mode: 'session', env: { OLLAMA_HOST: ollama.host } });
    await other.close();
    const { page, env, folder, close } = await launchOn(NOTES, other.env);
    await boxIn(page).pressSequentially(`@Garden ${GATE}\n`);
    await expect(page.getByRole('article')).toHaveText(/^What is the gate code\?Garden.*The gate code/);
    await boxIn(page).fill('And the hinge');

    await buttonIn(page, 'New chat').click();
    await expect(boxIn(page)).toHaveValue('');
    await boxIn(page).pressSequentially('@wor');
    await expect(page.getByRole('option').first()).toHaveText('Work');
    await page.keyboard.press('Tab');
    await page.keyboard.type('Not yet');
    await buttonIn(page, path.basename(other.folder)).click();
    await expect(boxIn(page)).toHaveValue('');
    await buttonIn(page, path.basename(folder)).click();
    await expect(boxIn(page)).toHaveValue('Not yet');
    await buttonIn(page, GATE).click();
    await page.reload();
    await expect(buttonIn(page, 'Stop')).toBeVisible();
    rest.resolve(' is 7305 [1].');
    await expect(page.getByRole('article')).toContainText('The gate code is 7305.');
    await expect(boxIn(page)).toHaveValue('And the hinge');
    await expect(scopeIn(page)).toHaveText('Garden');

    await close();
    const again = (await launch(env)).page;
    await expect(boxIn(again)).toHaveValue('Not yet');
    await buttonIn(again.getByRole('list', { name: 'Suggested questions' }), TASKS).click();
    await expect(again.getByRole('article')).toContainText(/WorkRead asopen tasks1 found☐ Send the invoice/);
    await buttonIn(again, GATE).click();
    await expect(boxIn(again)).toHaveValue('And the hinge');
  });

  test('a chat that cannot be drawn leaves the other panes working, and has a way back', async () => {
    const { call, close, folder, env } = await openNotes(NOTES, { mode: 'session' });
    await call('send', { folder, chatId: 'c', turnId: 't', question: GATE });
    await close();
    const db = new Sqlite(path.join(env.FOOTNOTE_DATA, 'footnote.sqlite'));
    db.exec("UPDATE versions SET answer = json_remove(answer, '$.sentences')");
    db.close();

    const { page } = await launch(env);
    expectPageError(page, /Cannot read properties of undefined/);
    await buttonIn(page, GATE).click();
    await expect(page.getByRole('alert')).toContainText('This chat could not be shown');
    await openBySearch(page, 'invoice', 'jobs');
    await expect(sourceIn(page)).toContainText('Send the invoice');
    await buttonIn(page, 'Start a new chat').click();
    await expect(await askInPage(page, TASKS)).toContainText(/open tasks2 found/);
  });
});

inChromium('chats in a browser', ({ launchOn }) => {
  test('a second tab follows the first, and an export is a download', async () => {
    const { page, url } = await launchOn(NOTES);
    await answered(page, GATE);
    const second = await openTab(page.context(), url);
    await buttonIn(second, GATE).click();
    await answered(page, TASKS);
    await expect(second.getByRole('article')).toHaveCount(2);
    await answered(page, 'Which code opens the gate?');

    const downloading = page.waitForEvent('download');
    await buttonIn(page, 'Export chat').click();
    const file = path.join(tempFolder(), 'chat.md');
    await (await downloading).saveAs(file);
    const markdown = fs.readFileSync(file, 'utf8');
    expect(markdown).toContain('- ☐ Oil the hinge[^');
    expect(markdown.match(/^\*Ollama /gm)).toHaveLength(1);
  });
});
