import { expect, test } from 'vitest';
import { pdfOf } from '../../support/documents';
import { openNotes } from '../../support/engine';

const HOUSE = `# Attic

## Costs

Low.

\`\`\`sh
# Cellar
\`\`\`

# Cellar

## Costs

High.

### Damp

Some.

## Next steps

Wrapped over
two lines. ^wrapped

- Parent ^item
  - Child
- Sibling

| a |
|---|
| b |

^table
`;
const PLAN = '* TODO [#A] Roof [1/2] :home:\nSlates.\n* Walls\n:PROPERTIES:\n:CUSTOM_ID: brick\n:END:\nBricks.\n';

test.each(['\n', '\r\n'])('links and embeds find their heading, block or page, where lines end in %j', async (end) => {
  const { call, folder } = await openNotes(
    {
      'House.md': HOUSE.replaceAll('\n', end),
      'Plan.org': PLAN.replaceAll('\n', end),
      'Other.org': 'Words.',
      'lease.pdf': pdfOf([[[50, 100, 'The lease starts in May.']]]),
    },
    { settings: { optionalModels: false } },
  );
  /** The marked words, and the embedded ones. */
  async function reached(from, target, isPath = false) {
    const hit = await call('followLink', { folder, from, target, isPath });
    const { text, part } = await call('readEmbed', { folder, from, target, isPath });
    expect(hit.start).toBeGreaterThanOrEqual(part.start);
    expect(hit.end).toBeLessThanOrEqual(part.end);
    return [hit.text, text.slice(part.start, part.end).replace(/\s+/g, ' ').trim()];
  }

  expect(await reached('Plan.org', 'House#Cellar#Costs')).toEqual(['Costs', '## Costs High. ### Damp Some.']);
  expect(await reached('House.md', '#Costs')).toEqual(['Costs', '## Costs Low. ```sh # Cellar ```']);
  expect((await reached('Plan.org', 'House.md#next-steps', true))[0]).toBe('Next steps');
  expect(await reached('House.md', '#^wrapped')).toEqual(['Wrapped over', 'Wrapped over two lines. ^wrapped']);
  expect(await reached('Plan.org', 'house#^item')).toEqual(['- Parent', '- Parent ^item - Child']);
  expect(await reached('House.md', '#^table')).toEqual(['| a |', '| a | |---| | b |']);

  const roof = ['Roof', '* TODO [#A] Roof [1/2] :home: Slates.'];
  expect(await reached('Plan.org', '*Roof')).toEqual(roof);
  expect(await reached('Plan.org', 'Roof')).toEqual(roof);
  expect(await reached('Other.org', 'file:Plan.org::*Roof')).toEqual(roof);
  expect((await reached('Other.org', 'file:Plan.org::#brick'))[0]).toBe('Walls');

  const link = (target) => ({ folder, from: 'House.md', target, isPath: false });
  expect(await call('followLink', link('lease.pdf#page=3'))).toMatchObject({ path: 'lease.pdf', page: 3 });
  expect(await call('followLink', link('#Garden'))).toMatchObject({ path: 'House.md', text: '' });
  await expect(call('readEmbed', link('#Garden'))).rejects.toThrow('no heading or block “#Garden”');
  await expect(call('followLink', link('Shed#Costs'))).rejects.toThrow('no note called “Shed”');
});
