import { expect, test } from 'vitest';
import { checkClaim } from '../../../electron/engine/answer/check/check-claim';

async function supportOf(claim, text) {
  const source = {
    n: 1,
    path: '2024-03-05.md',
    start: 0,
    end: text.length,
    text,
    context: '',
    date: '2024-03-05',
    alsoIn: [],
  };
  return (await checkClaim({ lead: '', text: claim, numbers: [1] }, [source], { hints: [] })).support;
}

test.each([
  ['The dose is 5 mg.', 'The dose is 10 mg.'],
  ['Take one tablet daily.', 'Take two tablets daily.'],
  ['Take the pill after breakfast.', 'Take the pill before breakfast.'],
  ['The router is at 192.168.20.1.', 'The router is at 192.168.1.20.'],
  ['The train leaves at 11:10.', 'The train leaves at 10:11.'],
  ['The train leaves at 6 am.', 'The train leaves at 6 pm.'],
  ['The card is 4111222233334441.', 'The card is 4111222233334444.'],
  ['The form is at https://example.com/b/2.', 'The form is at https://example.com/a/1.'],
  ['The flat allows pets and has no garden.', 'The flat does not allow pets. It has no garden.'],
  ['The shop is not open on Monday.', 'The shop is open on Monday near the bus stop.'],
  ['The notes do not mention a fee, but the rent is 5000.', 'The rent is 900.'],
  ['Your landlord is a convicted thief.', 'Landlord: Maria de la Cruz'],
  ['The key is with Christopher.', 'The key is with Christine.'],
])('%j is not backed by %j', async (claim, text) => {
  expect(await supportOf(claim, text)).toBe('unsupported');
});

test.each([
  ['The shop opens at 9:00 AM.', 'The shop opens at 9am.'],
  ['The shop closes at 3 pm.', 'The shop closes at 15:00.'],
  ['The phone number is 555 123 4567.', 'Phone number: 555-123-4567'],
  ['The hall seats 250 guests.', 'The hall seats two hundred and fifty guests.'],
  ['Rent is 900 euros a month.', 'I pay 900 euros a month for the flat.'],
  ['On 5 March 2024 the dose was 10 mg.', 'The dose is 10 mg.'],
  ['We danced at the party.', 'At the party they played I Will Never Dance, and we joined in.'],
  ['The shop does not sell stamps.', 'The shop refuses to sell stamps.'],
])('%j is backed by %j', async (claim, text) => {
  expect(await supportOf(claim, text)).toBe('supported');
});
