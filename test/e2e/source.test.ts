import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { pdfOf } from '../support/documents';
import { root, tempFolder, write } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';
import { inElectron } from '../support/hosts';
import { askInPage, buttonIn, expect, expectAccessible, markIn, recordCalls, sourceIn } from '../support/window';

const ID = '65b0c1d2-1111-4a2b-9c3d-4e5f60718293';
const BOILER = `---
fitter: "[[Dana]]"
---
# Boiler

See [[Dana#Rates|her rates]], [[Nobody]] and ((${ID})). ![the dial](img/dial.png) ![[dial.png]] ![gone](gone.png)

| Part | Price |
|---|---|
| Diverter **valve** | 35 |

- Top up the boiler to *1.5 bar*.

\`\`\`sh
boilerctl reset F22
\`\`\`
`;

inElectron('the source pane', ({ launchOn }) => {
  test('draws the note, marks citations in tables, lists and code, and follows links and edits', async () => {
    const reply =
      'The diverter valve is 35 [1]. Top up the boiler to 1.5 bar [1].\n\n```sh\nboilerctl reset F22\n```\n[1]';
    const ollama = await scriptedOllama(() => [reply]);
    const dana = `- Services the boiler each autumn.\n  id:: ${ID}\n\n## Rates\n\n60 an hour.`;
    const files = {
      'Boiler.md': BOILER,
      'Dana.md': dana,
      'img/dial.png': fs.readFileSync(path.join(root, 'assets/icon.png')),
    };
    const { app, page, folder } = await launchOn(files, { OLLAMA_HOST: ollama.host });
    const pane = sourceIn(page);
    const turn = await askInPage(page, 'What does the diverter valve of the boiler cost?');
    await expect(buttonIn(turn, 'Retry')).toBeVisible();
    await buttonIn(turn, 'Source 1: Boiler.md').first().click();
    await expect(pane.locator('td mark')).toHaveText(['Diverter', 'valve', '35']);
    await expect(pane.locator('li .passage').first()).toHaveText('Top up the boiler to');
    await expect(pane.getByRole('definition')).toHaveText('Dana');
    await expect
      .poll(() => pane.locator('img').evaluateAll((all) => all.map((img) => img.naturalWidth)))
      .toEqual([1024, 1024]);
    await expect(pane).toContainText(/Services the boiler each autumn.*Image not found: gone.png/);
    await expectAccessible(page);

    await buttonIn(pane, 'Next citation').click();
    await expect(pane.locator('li mark')).toHaveText(['Top up the boiler to', '1.5 bar', '.']);
    await page.keyboard.press('Control+]');
    await expect(pane.locator('pre mark')).toHaveText('boilerctl reset F22');
    await buttonIn(pane, 'Previous citation').click();
    await buttonIn(pane, 'Show the raw text').click();
    await expect(markIn(page)).toHaveText('- Top up the boiler to *1.5 bar*.');
    await buttonIn(pane, 'Show the raw text').click();

    await pane.getByRole('link', { name: 'Nobody' }).click();
    await expect(page.getByRole('alert')).toContainText('no note called “Nobody”');
    await pane.getByRole('link', { name: 'her rates' }).click();
    await expect(markIn(page)).toHaveText('Rates');
    await expect(pane).not.toContainText('id::');
    await buttonIn(pane, 'Back').click();
    await expect(pane.getByRole('complementary', { name: 'Related notes' })).toContainText('Dana');

    const calls = await recordCalls(app, 'shell', { showItemInFolder: '', openPath: '', openExternal: '' });
    const file = path.join(folder, 'Boiler.md');
    for (const name of ['Show in its folder', 'Open in the default app', 'Open in Obsidian'])
      await buttonIn(pane, name).click();
    await expect
      .poll(async () => Object.fromEntries(await calls()))
      .toEqual({
        showItemInFolder: file,
        openPath: file,
        openExternal: `obsidian://open?path=${encodeURIComponent(file)}`,
      });

    write(folder, { 'Boiler.md': BOILER.replace('# Boiler', '# Boiler\n\nFitted in 2019.') });
    await expect(pane).toContainText('Fitted in 2019.');
    await expect(pane.locator('li mark').first()).toHaveText('Top up the boiler to');
    fs.rmSync(file);
    await expect(pane).toContainText(/This note is gone.*1.5 bar/);
    await page.keyboard.press('Escape');
    await expect(pane).toHaveCount(0);
  });

  test("shows a PDF's page with the sentence marked on it", async () => {
    const pdf = pdfOf([
      [[50, 100, 'The lease starts in May.']],
      [
        [50, 100, 'Pets are allowed.'],
        [50, 400, 'The deposit is 900 pounds.'],
      ],
    ]);
    const { page } = await launchOn({ 'lease.pdf': pdf });
    await buttonIn(await askInPage(page, 'How much is the deposit?'), /^Source 1/)
      .first()
      .click();
    await expect(sourceIn(page)).toContainText('Page 2 of 2');
    await expect(markIn(page)).toHaveText('The deposit is 900 pounds');
    const inked = await markIn(page).evaluate((mark) => {
      const canvas = document.querySelector('canvas');
      const scale = canvas.width / canvas.clientWidth;
      const box = [mark.offsetLeft, mark.offsetTop, mark.offsetWidth, mark.offsetHeight].map((it) => it * scale);
      return canvas
        .getContext('2d')
        .getImageData(...box)
        .data.some((value) => value < 100);
    });
    expect(inked).toBe(true);
    await expectAccessible(page);
    await buttonIn(page, 'Previous page').click();
    await expect(markIn(page)).toHaveCount(0);
  });

  test('draws only the part of a 5 MB note that is near the screen', async () => {
    const rows = 'Nothing *much* happened on this day, and so the log says little.\n\n'.repeat(40_000);
    const { page } = await launchOn(
      { 'log.md': `First line.\n\n${rows}The zeppelin landed at noon.\n\n${rows}` },
      { FOOTNOTE_MODELS: tempFolder() },
    );
    await buttonIn(await askInPage(page, 'zeppelin landed'), /^Source 1/)
      .first()
      .click();
    await expect(markIn(page)).toHaveText('The zeppelin landed at noon.');
    await expect(markIn(page)).toBeInViewport();
    expect(await sourceIn(page).locator('p').count()).toBeLessThan(500);
    await page.keyboard.press('Home');
    await expect(sourceIn(page).getByText('First line.')).toBeInViewport();
  });
});
