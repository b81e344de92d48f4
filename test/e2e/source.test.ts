import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { docxOf, pdfOf } from '../support/documents';
import { root, tempFolder, write } from '../support/places';
import { scriptedOllama } from '../support/scripted-ollama';
import { inEachWindow, inElectron } from '../support/hosts';
import {
  askInPage,
  buttonIn,
  expect,
  expectAccessible,
  markIn,
  openBySearch,
  recordCalls,
  sourceIn,
} from '../support/window';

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

const ICON = fs.readFileSync(path.join(root, 'assets/icon.png'));
const FILLER = 'Nothing *much* happened on this day, and so the log says little.\n\n';
// Search by keywords needs no model, and is ready sooner.
const withoutModels = () => ({ FOOTNOTE_MODELS: tempFolder() });
const linkIn = (page, name) => sourceIn(page).getByRole('link', { name, exact: true });
const topOf = async (locator) => (await locator.boundingBox()).y;

/** Hands pdf.js other bytes than the file's. A file that is damaged on disk would never get into the index. */
function swapPdfs(page, content) {
  return page.evaluate((text) => {
    // oxlint-disable-next-line typescript/unbound-method -- It is called on its own worker below.
    window.realPostMessage ??= Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message, transfers) {
      if (message.action === 'GetDocRequest') message.data.data = new TextEncoder().encode(text);
      window.realPostMessage.call(this, message, transfers);
    };
  }, content);
}

inEachWindow('the source pane', ({ launchOn }) => {
  test('draws the note, marks citations in tables, lists and code, and follows links and edits', async () => {
    const reply =
      'The diverter valve is 35 [1]. Top up the boiler to 1.5 bar [1].\n\n```sh\nboilerctl reset F22\n```\n[1]';
    const ollama = await scriptedOllama(() => [reply]);
    const dana = `- Services the boiler each autumn.\n  id:: ${ID}\n\n## Rates\n\n60 an hour.`;
    const files = {
      'Boiler.md': BOILER,
      'Dana.md': dana,
      'img/dial.png': ICON,
    };
    const { page, folder } = await launchOn(files, { OLLAMA_HOST: ollama.host });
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
    await page.keyboard.press('ControlOrMeta+]');
    await expect(pane.locator('pre mark')).toHaveText('boilerctl reset F22');
    await buttonIn(pane, 'Previous citation').click();
    await buttonIn(pane, 'Show the raw text').click();
    await expect(markIn(page)).toHaveText('- Top up the boiler to *1.5 bar*.');
    await buttonIn(pane, 'Show the raw text').click();

    await pane.getByRole('link', { name: 'Nobody' }).click();
    await expect(page.getByRole('alert')).toContainText('no note called “Nobody”');
    await pane.getByRole('link', { name: 'her rates' }).click();
    await expect(markIn(page)).toHaveText(['Rates']);
    await expect(pane).not.toContainText('id::');
    await buttonIn(pane, 'Back').click();
    await expect(pane.getByRole('complementary', { name: 'Related notes' })).toContainText('Dana');

    write(folder, { 'Boiler.md': BOILER.replace('# Boiler', '# Boiler\n\nFitted in 2019.') });
    await expect(pane).toContainText('Fitted in 2019.');
    await expect(pane.locator('li mark').first()).toHaveText('Top up the boiler to');
    fs.rmSync(path.join(folder, 'Boiler.md'));
    await expect(pane).toContainText(/This note was deleted.*1.5 bar/);
    await page.keyboard.press('Escape');
    await expect(pane).toHaveCount(0);
  });

  test('draws maths, callouts and embeds, and keeps the cited words in view while they arrive', async () => {
    const late = '![[dial.png]]\n\n![[Rates#Winter]]\n\n$$\\vec a_1 * \\fcolorbox{red}{white}{b}$$\n\n'.repeat(4);
    const files = {
      'Boiler.md': `![[dial.png|100]]\n\n${late}> [!tip]- Folded\n> The zeppelin key is under the mat.[^1]\n\n${FILLER.repeat(99)}[^1]: Since May.`,
      'Rates.md': '## Summer\n\nFifty.\n\n## Winter\n\nSixty an hour. ![[Boiler]] ![[Rates#Winter]]\n\n- [-] Haggle',
      'dial.png': ICON,
    };
    const { page } = await launchOn(files, withoutModels());
    const pane = sourceIn(page);
    await buttonIn(await askInPage(page, 'zeppelin key'), /^Source 1/)
      .first()
      .click();
    const cited = markIn(page).filter({ hasText: 'zeppelin key' });
    await expect(cited).toBeInViewport();
    await expect(pane.locator('.embed').last()).toContainText(/Sixty an hour\. Boiler Rates › Winter.*Haggle/);
    await expect(pane.locator('.note').first()).not.toContainText('Fifty');
    await expect
      .poll(() => pane.locator('img').evaluateAll((all) => all.filter((img) => img.naturalWidth).length))
      .toBe(5);
    await expect(pane.locator('img').first()).toHaveJSProperty('width', 100);
    await expect(pane.getByRole('img', { name: 'Cancelled' }).last()).toBeVisible();
    await expect(pane.locator('.katex')).toHaveCount(4);
    const fonts = () => page.evaluate(() => [...document.fonts].map(({ family, status }) => `${family} ${status}`));
    await expect.poll(fonts).toContain('KaTeX_Math loaded');
    await expect(cited).toBeInViewport();
    await expectAccessible(page);

    await linkIn(page, '1').click();
    await expect(markIn(page)).toHaveText(['Since May.']);
    await expect(markIn(page)).toBeInViewport();
    await buttonIn(pane, 'Back').click();
    await expect(cited).toBeInViewport();
  });

  test('goes back to where the reader had scrolled, in a note and in Org', async () => {
    const files = {
      'Log.md': `The zeppelin left.\n\n${FILLER.repeat(200)}See [[Plan]].\n\n${FILLER.repeat(200)}`,
      'Plan.org': `# a comment\nRead /all/ of [[*Costs]].\n\n${FILLER.repeat(99)}* TODO Costs :home:\nHigh.`,
    };
    const { page } = await launchOn(files, withoutModels());
    const body = sourceIn(page).locator('.source-body');
    await openBySearch(page, 'zeppelin', 'Log');
    await expect(markIn(page).first()).toBeInViewport();
    await body.hover();
    await expect(async () => {
      await page.mouse.wheel(0, 1000);
      await expect(linkIn(page, 'Plan')).toBeAttached({ timeout: 300 });
    }).toPass();
    await linkIn(page, 'Plan').hover();
    const top = await topOf(linkIn(page, 'Plan'));
    await linkIn(page, 'Plan').click();
    await expect(body.locator('.note p').first()).toHaveText('Read all of Costs.');
    await linkIn(page, 'Costs').click();
    await expect(body.locator('h2 mark')).toHaveText('Costs');
    await expect(markIn(page)).toBeInViewport();
    await buttonIn(page, 'Back').click();
    await expect(linkIn(page, 'Costs')).toBeInViewport();
    await buttonIn(page, 'Back').click();
    // The browser scrolls by whole pixels.
    await expect.poll(async () => Math.abs((await topOf(linkIn(page, 'Plan'))) - top)).toBeLessThanOrEqual(1);
  });

  test('draws a Word file as a document, and CSV as a table with a fixed header', async () => {
    const tea = 'Tea and buns from the shop by the old mill';
    const rows = Array.from({ length: 5000 }, (_, i) => `${i};${i === 3000 ? '"Zeppelin; blue"' : tea};3,50`);
    const files = {
      'lease.docx': docxOf([['Lease', 'Heading1'], ['The walrus pays 2*3*4 pounds.']]),
      'costs.csv': `Costs of 2024;;\r\nDay;Item;Price\r\n${rows.join('\r\n')}`,
    };
    const { page } = await launchOn(files, withoutModels());
    const pane = sourceIn(page);
    await openBySearch(page, 'walrus', 'lease');
    await expect(pane.getByRole('heading', { level: 1 })).toHaveText('Lease');
    await expect(pane.locator('.note p')).toHaveText('The walrus pays 2*3*4 pounds.');

    await buttonIn(await askInPage(page, 'blue zeppelin'), /^Source 1/)
      .first()
      .click();
    const row = pane.locator('tr.cited').filter({ hasText: 'Zeppelin' });
    await expect(row.locator('mark')).toHaveText(['3000', 'Zeppelin; blue', '3,50']);
    await expect(row).toBeInViewport();
    await expect(pane.getByRole('columnheader', { name: 'Price' })).toBeInViewport();
    // The words wrap, so that the price is not pushed out of the pane.
    await expect(row.getByText('3,50')).toBeInViewport({ ratio: 1 });
    expect(await pane.locator('td').count()).toBeLessThan(3000);
    await expectAccessible(page);
  });

  test("shows a PDF's page with the sentence marked on it, and turns, zooms, selects and goes back", async () => {
    const pdf = pdfOf([
      [[50, 100, 'The lease starts in May.']],
      [
        [50, 100, 'Pets are allowed.'],
        [50, 700, 'The deposit is 900 pounds.'],
      ],
      [[50, 100, 'Signed by the landlord.']],
    ]);
    const { page } = await launchOn({ 'lease.pdf': pdf, 'Flat.md': 'The lease is signed: [[lease.pdf#page=3|here]].' });
    const pane = sourceIn(page);
    const box = pane.getByRole('textbox', { name: 'Page number' });
    const sheet = pane.locator('.sheet');
    await buttonIn(await askInPage(page, 'How much is the deposit?'), /^Source 1/)
      .nth(1)
      .click();
    await expect(box).toHaveValue('2');
    await expect(markIn(page)).toHaveText('The deposit is 900 pounds');
    await expect(markIn(page)).toBeInViewport();
    const isOverInk = () =>
      markIn(page).evaluate((mark) => {
        const canvas = document.querySelector('canvas');
        const [outer, inner] = [canvas, mark].map((it) => it.getBoundingClientRect());
        const area = [inner.x - outer.x, inner.y - outer.y, inner.width, inner.height];
        const pixels = canvas.getContext('2d').getImageData(...area.map((it) => (it * canvas.width) / outer.width));
        return pixels.data.some((value) => value < 100);
      });
    expect(await isOverInk()).toBe(true);
    await expectAccessible(page);

    const { width } = await sheet.boundingBox();
    await buttonIn(pane, 'Zoom in').click();
    // The sheet has no box at the moment when the larger one takes its place.
    await expect.poll(async () => (await sheet.boundingBox())?.width / width).toBeCloseTo(1.25);
    expect(await isOverInk()).toBe(true);
    await sheet.getByText('Pets are allowed.').click({ clickCount: 3 });
    expect(await page.evaluate(() => getSelection().toString().trim())).toBe('Pets are allowed.');

    await buttonIn(page, 'Previous page').click();
    await expect(sheet).toHaveText('The lease starts in May.');
    await pane.getByRole('complementary').getByRole('button', { name: /^Flat/ }).click();
    await linkIn(page, 'here').click();
    await expect(sheet).toHaveText('Signed by the landlord.');
    await buttonIn(pane, 'Back').click();
    await buttonIn(pane, 'Back').click();
    await expect(sheet).toHaveText('The lease starts in May.');
    await box.fill('99');
    await box.press('Enter');
    await expect(box).toHaveValue('3');
    await expect(sheet).toHaveText('Signed by the landlord.');
    await buttonIn(pane, 'Close the note').click();
    await expect(page.getByRole('textbox', { name: 'Ask your notes' })).toBeVisible();
  });

  test('says that a PDF or one of its pages cannot be drawn, and still gives its words', async () => {
    const pdf = pdfOf([[[50, 100, 'The walrus signed.']], [[50, 100, 'Second.']], [[50, 100, 'Third.']]]);
    const { page } = await launchOn({ 'lease.pdf': pdf }, withoutModels());
    const pane = sourceIn(page);

    // The second page is made to point at the object after it, which is its content.
    await swapPdfs(
      page,
      pdf.toString().replace(/(?<=\/Kids \[\d+ 0 R )\d+/, (id) => Number(id) + 1),
    );
    await openBySearch(page, 'walrus', 'lease');
    await expect(pane.locator('.sheet')).toHaveText('The walrus signed.');
    await buttonIn(pane, 'Next page').click();
    await expect(pane.getByRole('alert')).toContainText('Page 2 cannot be drawn');
    await expect(pane.locator('.sheet')).toBeHidden();
    await buttonIn(pane, 'Previous page').click();
    await expect(pane.locator('.sheet')).toBeVisible();
    await expect(pane.getByRole('alert')).toHaveCount(0);
    await buttonIn(pane, 'Close the note').click();

    await swapPdfs(page, 'No PDF at all');
    await openBySearch(page, 'walrus', 'lease');
    await expect(pane.getByRole('alert')).toContainText('This PDF cannot be drawn. The file may be damaged');
    await buttonIn(pane, 'Show the raw text').click();
    await expect(markIn(page).first()).toContainText('walrus');
  });

  test('draws only the part of a 5 MB note that is near the screen', async () => {
    const rows = FILLER.repeat(40_000);
    const { page } = await launchOn(
      { 'log.md': `First line.\n\n${rows}The zeppelin landed at noon.\n\n${rows}` },
      withoutModels(),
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

inElectron('the source pane', ({ launchOn }) => {
  test('hands the note to the file manager, its default app and Obsidian', async () => {
    const { app, page, folder } = await launchOn({ 'Boiler.md': BOILER }, withoutModels());
    await openBySearch(page, 'diverter', 'Boiler');
    const calls = await recordCalls(app, 'shell', { showItemInFolder: '', openPath: '', openExternal: '' });
    const file = path.join(folder, 'Boiler.md');
    for (const name of ['Show in its folder', 'Open in the default app', 'Open in Obsidian'])
      await buttonIn(sourceIn(page), name).click();
    await expect
      .poll(async () => Object.fromEntries(await calls()))
      .toEqual({
        showItemInFolder: file,
        openPath: file,
        openExternal: `obsidian://open?path=${encodeURIComponent(file)}`,
      });
  });
});
