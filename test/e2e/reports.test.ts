import { test } from 'vitest';
import { inEachWindow } from '../support/hosts';
import { NOTES } from '../support/reports';
import { numberOf, scriptedOllama } from '../support/scripted-ollama';
import { askInPage, buttonIn, clipboardOf, expect, expectAccessible, markIn, untilIndexed } from '../support/window';

const regionIn = (scope, name) => scope.getByRole('region', { name });

inEachWindow('reports', ({ launchOn }) => {
  test('an empty chat has the next dates, and a brief has sections, chips and a table', async () => {
    const soon = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
    const { page } = await launchOn({ ...NOTES, 'Car.md': `The car is booked in for ${soon}.` });
    await untilIndexed(page);
    await regionIn(page, 'Coming up').getByRole('button', { name: /Car/ }).click();
    await expect(markIn(page)).toContainText('The car is booked in');

    const brief = await askInPage(page, 'catch me up on the flat');
    const outdated = regionIn(brief, 'Where things stand').getByRole('listitem').filter({ hasText: 'outdated' });
    await expect(outdated.locator('s')).toHaveText('Rent is £900 a month.');
    await expectAccessible(page);

    const table = await askInPage(page, 'as a table');
    await table.getByRole('row', { name: /£950/ }).getByRole('button').click();
    await expect(markIn(page)).toContainText('£950');
    await buttonIn(table, 'Remove: as a table').click();
    await expect(regionIn(table, 'Where things stand')).toContainText('£950');
  });

  test('a draft shows its gaps, and copies without its sources', async () => {
    const ollama = await scriptedOllama(({ prompt }) => [
      `Hello,\n\nThe rent is now £950 a month [${numberOf(prompt, '£950')}]. Could we talk on [date]?`,
    ]);
    const launched = await launchOn(NOTES, { OLLAMA_HOST: ollama.host });
    const { page } = launched;
    await untilIndexed(page);
    const turn = await askInPage(page, 'Write an email to the landlord about the rent');
    await expect(regionIn(turn, 'Draft')).toContainText(/\[date\]\?\s*to fill in/);
    await buttonIn(turn, 'Copy without sources').click();
    await expect
      .poll(() => clipboardOf(launched))
      .toBe('Hello,\n\nThe rent is now £950 a month. Could we talk on [date]?');
  });
});
