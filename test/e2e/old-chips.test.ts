import fs from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import { inEachWindow } from '../support/hosts';
import { write } from '../support/places';
import { askInPage, buttonIn, expect, markIn, sourceIn } from '../support/window';

const KEY = 'The spare key is under the third flowerpot.';
const HOUSE = `The gutters were cleared in spring.\n\n${KEY}\n\nThe window cleaner comes on Mondays.`;

inEachWindow('an old chip', ({ launchOn }) => {
  test('says that its note was renamed, excluded or deleted', async () => {
    const { page, folder } = await launchOn({ 'house.md': HOUSE });
    await buttonIn(await askInPage(page, 'Where is the spare key?'), 'Source 1: house.md')
      .first()
      .click();
    await expect(markIn(page)).toHaveText(KEY);

    fs.renameSync(path.join(folder, 'house.md'), path.join(folder, 'home.md'));
    write(folder, { 'home.md': HOUSE.replace('Mondays', 'Fridays') });
    await expect(sourceIn(page)).toContainText(/Moved here from house.md.*Fridays/s);
    await expect(markIn(page)).toHaveText(KEY);

    write(folder, { '.footnoteignore': 'home.md' });
    await expect(sourceIn(page)).toContainText(/This note is excluded.*third flowerpot/s);
    fs.rmSync(path.join(folder, 'home.md'));
    write(folder, { '.footnoteignore': '', 'other.md': 'Something else.' });
    await expect(sourceIn(page)).toContainText(/This note was deleted.*third flowerpot/s);
  });
});
