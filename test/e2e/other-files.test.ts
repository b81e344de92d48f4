import { test } from 'vitest';
import { pdfOf, pptxOf } from '../support/documents';
import { EXPORTS } from '../support/exports';
import { inEachWindow } from '../support/hosts';
import { foliage, pictureOf } from '../support/pictures';
import {
  askInPage,
  buttonIn,
  expect,
  expectAccessible,
  markIn,
  openBySearch,
  sourceIn,
  statusIn,
} from '../support/window';

inEachWindow('scans and other files', ({ launchOn }) => {
  test('open at the cited words, with their part named, and the Library lists the rest by kind', async () => {
    const { page } = await launchOn({
      'Photo.png': pictureOf(['Notes from the landlord.', '', 'The gate code is 4471.']).png,
      'Lease.pdf': pdfOf([
        [
          [50, 50, 'A typed cover.'],
          { annotation: '/Subtype /Text /Rect [400 700 420 720] /Contents (Query the asbestos.)' },
        ],
        [pictureOf(['The water meter is in the cellar.'])],
      ]),
      'Talk.pptx': pptxOf([
        ['Start', 'Welcome.'],
        ['Barriers', 'Borrowed from the scouts.'],
      ]),
      'Inbox.mbox': EXPORTS['Inbox.mbox'],
      'Hedge.jpg': foliage().jpeg,
      'a.mp3': 'x',
      'b.mp3': 'x',
    });
    const source = sourceIn(page);
    await expect(statusIn(page)).toHaveText('4 notes, up to date');
    await buttonIn(await askInPage(page, 'What is the gate code?'), 'Source 1: Photo.png').click();
    await expect(source.getByRole('img', { name: 'Photo' })).toBeVisible();
    await expect(markIn(page)).toContainText(['gate', 'code', 'is', '4471.']);
    await expect(source).toContainText('read by OCR');
    await expectAccessible(page);

    await openBySearch(page, 'water meter', 'page 2 · read by OCR');
    await expect(markIn(page)).toHaveText('The water meter is in the cellar.'.split(' '));
    await openBySearch(page, 'asbestos', 'Lease');
    await expect(source.locator('mark.comment')).toHaveText('Query the asbestos.');
    await expect(source).not.toContainText('read by OCR');
    await openBySearch(page, 'scouts', 'Talk');
    await expect(source.getByRole('heading', { name: 'Talk › Slide 2: Barriers' })).toBeVisible();
    await openBySearch(page, 'ladder', 'Offer');
    await expect(markIn(page).last()).toHaveText('A ladder for £40.');

    await page.keyboard.press('ControlOrMeta+j');
    const library = page.getByRole('dialog');
    await library.getByText('3 other files not read').click();
    await expect(library.locator('details details summary')).toHaveText(['.mp3 (2)', 'picture without text (1)']);
    await library.getByText('.mp3 (2)').click();
    await expect(library.getByText('b.mp3')).toBeVisible();
    await expectAccessible(page);
  });
});
