import { expect, test } from 'vitest';
import { valuesIn } from '../../../electron/engine/evidence/look-up/weigh/values';

test.each(['9 June 1984', 'June 9, 1984', 'Jun 9th', '9th of June', '1984-06-09', '9.6.1984', '29 Feb'])(
  'the date %s is one value, and no amount',
  (date) => {
    expect(valuesIn(`anniversary: ${date}`).measures).toEqual(['date']);
  },
);

test('amounts beside a date keep their units', () => {
  expect(valuesIn('Paid £40 on March 3 for 2 kg, due again April 3').measures).toEqual(['£', 'date', 'kg', 'date']);
});

test('the date that opens a line of a log is no value', () => {
  expect(valuesIn('2024-03-05 ran 5 km').measures).toEqual(['km']);
});
