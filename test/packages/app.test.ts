// Needs the dir target to have been built on Linux. .ci/run does that, and then runs this.
import fs from 'node:fs';
import path from 'node:path';
import { _electron } from '@playwright/test';
import { onTestFinished, test } from 'vitest';
import { docxOf, pdfOf } from '../support/documents';
import { testEnv } from '../support/engine';
import { electron } from '../support/hosts';
import { failOnPageErrors } from '../support/page-errors';
import { pictureOf } from '../support/pictures';
import { root, write } from '../support/places';
import { numberOf, scriptedOllama } from '../support/scripted-ollama';
import { askInPage, buttonIn, expect, markIn, statusIn, untilIndexed } from '../support/window';

const resources = path.join(root, 'dist/linux-unpacked/resources');

test('the packaged app answers, and a chip opens its sentence', async () => {
  const ollama = await scriptedOllama(({ prompt }) => [
    `The padlock code is 7305 [${numberOf(prompt, 'padlock code is')}].`,
  ]);
  const env = await testEnv({ OLLAMA_HOST: ollama.host });
  // A copy, so that nothing can be found in the checkout's own packages.
  const copy = path.join(env.FOOTNOTE_DATA, 'resources');
  fs.cpSync(resources, copy, { recursive: true });
  // The fuses of the packaged executable keep Playwright out, so another Electron starts the archive.
  const app = await _electron.launch({
    executablePath: electron.binary,
    args: [path.join(copy, 'app.asar'), '--no-sandbox'],
    env,
  });
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  await failOnPageErrors(page);
  await buttonIn(page, 'Try the sample notes').click();
  await untilIndexed(page);
  await expect(statusIn(page)).toHaveText('20 notes, up to date');
  await buttonIn(await askInPage(page, 'What is the gate padlock code?'), 'Source 1: Garden/Allotment.md').click();
  await expect(markIn(page)).toHaveText('The gate padlock code is 7305.');

  write(path.join(env.FOOTNOTE_DATA, 'Sample notes'), {
    'a.pdf': pdfOf([[[50, 100, 'One.']]]),
    'b.docx': docxOf([['Two.']]),
    'c.png': pictureOf(['The spare key is under the blue pot.']).png,
    'd.pdf': pdfOf([[pictureOf(['The meter is behind the cellar door.'])]]),
  });
  await expect(statusIn(page)).toHaveText('24 notes, up to date');
});

test("our payload is under 100 MB, with only this platform's native files", () => {
  const files = fs
    .readdirSync(resources, { recursive: true })
    .map((name) => [name, fs.statSync(path.join(resources, name))]);
  expect(files.reduce((sum, [, stats]) => sum + stats.size, 0)).toBeLessThan(100e6);
  const native = files.map(([name]) => name).filter((name) => /\.(?:node|dll|dylib)$/.test(name));
  expect(native.map((name) => /linux[-/](\w+)/.exec(name)?.[1])).toEqual([process.arch, process.arch]);
});
