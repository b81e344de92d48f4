import { onTestFinished, test } from 'vitest';
import { openAiModel } from '../../electron/engine/models/openai/chat';
import { runCli } from '../support/cli';
import { testEnv } from '../support/engine';
import { inElectron } from '../support/hosts';
import { tempFolder } from '../support/places';
import { findLlamaServer, KEY, startLlamaServer } from '../support/real-llama-server';
import { suiteUnless } from '../support/suite';
import { askInPage, buttonIn, expect, markIn } from '../support/window';

const found = await findLlamaServer();
const QUESTION = 'What is the gate padlock code?';

suiteUnless(found.reason, 'a real llama-server', () =>
  inElectron('with a key', ({ launchOn }) => {
    test('gives a streamed, cited and checked answer on the command line and in the window', async () => {
      const { url, stop } = await startLlamaServer(found);
      onTestFinished(stop);
      const folder = tempFolder({ 'Allotment.md': 'The gate padlock code is 7305.' });
      const env = await testEnv({ FOOTNOTE_CHAT_URL: url, FOOTNOTE_CHAT_KEY: KEY });
      const ask = async (key) =>
        JSON.parse((await runCli(['ask', folder, QUESTION, '--json'], { ...env, FOOTNOTE_CHAT_KEY: key })).stdout);
      const answer = await ask(KEY);
      expect(answer).toMatchObject({ mode: 'model', model: 'smol' });
      expect(answer.sentences).toContainEqual(
        expect.objectContaining({
          support: 'supported',
          citations: [expect.objectContaining({ quote: 'The gate padlock code is 7305.' })],
        }),
      );
      expect(await ask('wrong')).toMatchObject({
        mode: 'quotes',
        notices: [expect.stringContaining('refused the key')],
      });

      const model = openAiModel({ base: url, key: KEY }, 'smol', 1024);
      const reply = (content) =>
        Array.fromAsync(model.stream([{ role: 'user', content }], { answerTokens: 8 }, new AbortController().signal));
      expect((await reply('Count to ten.')).length).toBeGreaterThan(3);
      await expect(reply('many words '.repeat(1000))).rejects.toThrow('too long');

      const { page } = await launchOn(folder);
      await buttonIn(page, 'Settings').click();
      await page.getByLabel('Kind of server').selectOption('llama.cpp');
      await page.getByLabel('Address').fill(url);
      await buttonIn(page, 'Test').click();
      await expect(page.getByRole('alert')).toContainText('needs a key');
      await page.getByLabel('Key', { exact: true }).fill(KEY);
      await buttonIn(page, 'Test').click();
      await expect(page.getByRole('dialog')).toContainText('answers, with a context of 1,024 tokens');
      await buttonIn(page, 'Save').click();
      await expect(page.getByRole('dialog')).toHaveCount(0);
      await expect(page.getByText('Stays on this machine, with smol')).toBeVisible();
      const turn = await askInPage(page, QUESTION);
      await expect(turn).not.toContainText('Quoted from your notes');
      await buttonIn(turn, 'Source 1: Allotment.md').first().click();
      await expect(markIn(page)).toHaveText('The gate padlock code is 7305.');
    }, 400_000);
  }),
);
