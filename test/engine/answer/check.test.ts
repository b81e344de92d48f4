import path from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { checkClaim } from '../../../electron/engine/answer/check/check-claim';
import { parseClaims } from '../../../electron/engine/answer/reply/claims';
import { createReplyReader } from '../../../electron/engine/answer/reply/reply-reader';
import { sourceOf } from '../../../electron/engine/app/evaluation/evaluate-checks';
import { CHECKER } from '../../../electron/engine/models/catalog';
import { createThread } from '../../../electron/engine/base/thread';
import { modelsFolder } from '../../support/fetch-models';
import { out } from '../../support/places';

process.env.ORT_DISABLE_TELEMETRY = '1';
const thread = createThread(path.join(out, 'model-worker.cjs'));
afterAll(() => thread.stop());
const model = (pairs) =>
  thread.call('judge', { threads: 1, spec: CHECKER, folder: path.join(modelsFolder, CHECKER.repository), pairs });

const SOURCES = [
  'The deposit was £1,250 and Miriam paid it in March. The flat is 3 km from the station. The door code is 4410. Pets are not allowed. The windows were replaced.',
  'Frost forms on clear nights, when the ground loses heat. The north field has the hardest frosts on the farm. The gate sticks because its hinge is bent.',
  'The front tyre is made by a Dutch firm. The rear tyre has a slow puncture.',
  'Der Schlüssel liegt seit 2019 unter der Matte vor der Tür.',
  'Ladder,120,250,89.90',
].map((text, i) => ({
  n: i + 1,
  path: `note${'abcde'[i]}.md`,
  start: 100,
  end: 100 + text.length,
  text,
  context: '',
  date: '',
  alsoIn: [],
}));

const LEASE =
  'We signed in April. The rent is 1,250 euros a month, paid to Mrs Lindqvist. Pets are not allowed. The cellar is damp.';
const GERMAN =
  'Wir haben im April unterschrieben. Haustiere sind in der Wohnung nicht erlaubt. Es gibt drei Schlüssel für die Tür.';
const THEO = '# Theo\n\nHe is allergic to peanuts. His birthday is on 4 June.';

describe.each([
  ['by rules alone', undefined],
  ['with the entailment model', model],
])('%s', (_, entails) => {
  const check = (reply) => checkClaim(parseClaims(reply, true)[0], SOURCES, { hints: [], entails });

  test.each([
    ['The deposit was 1250 pounds [1].', 1, 'The deposit was £1,250 and Miriam paid it in March.'],
    ['The flat is three kilometres from the station [1].', 1, 'The flat is 3 km from the station.'],
    ["Pets aren't allowed [1].", 1, 'Pets are not allowed.'],
    ['Ladder: 250 [5].', 5, 'Ladder,120,250,89.90'],
    ['Miriam [1].', 1, 'The deposit was £1,250 and Miriam paid it in March.'],
    ['The gate sticks due to a bent hinge [2].', 2, 'The gate sticks because its hinge is bent.'],
    ['The door code is 4410, and pets are not allowed [1].', 1, 'The door code is 4410. Pets are not allowed.'],
    ['The rear tyre has a slow puncture [1].', 3, 'The rear tyre has a slow puncture.'],
    ['The rear tyre has a slow puncture.', 3, 'The rear tyre has a slow puncture.'],
  ])('%j is backed by source %i', async (reply, n, quote) => {
    const start = 100 + SOURCES[n - 1].text.indexOf(quote);
    expect(await check(reply)).toMatchObject({
      support: 'supported',
      citations: [{ n, quote, start, end: start + quote.length }],
    });
  });

  test.each([
    ['The deposit was £1,520 [1].', '1,520'],
    ['The deposit was 4410 [1].', '4410'],
    ['The deposit was $1,250 [1].', 'another unit'],
    ['The flat is 3 miles from the station [1].', 'another unit'],
    ['Miriam paid the deposit in April [1].', 'April'],
    ['Marek paid the deposit in March [1].', 'Marek'],
    ['Pets are allowed [1].', 'opposite'],
    ['The windows were not replaced [1].', 'opposite'],
    ['The north field has the hardest frosts because of clear nights [2].', 'causes'],
    ['Clear nights cause the hardest frosts in the north field [2].', 'causes'],
    ['The front tyre has a slow puncture [3].', 'something else'],
    ['The flat has a lovely garden with apple trees [1].', 'cited passage'],
    ['Most landlords want a reference.', 'cites no source'],
  ])('%j is marked', async (reply, reason) => {
    expect(await check(reply)).toMatchObject({ support: 'unsupported', reason: expect.stringContaining(reason) });
  });

  test.each(['Here is what I found:', 'I hope this helps!', 'The notes do not say when.'])(
    '%j is left alone',
    async (reply) => {
      expect(await check(reply)).toEqual({ lead: '', text: reply, support: 'unchecked', citations: [] });
    },
  );

  async function supportsOf(reply, note, question) {
    const reader = createReplyReader(
      { question: question ?? '', subject: question },
      Promise.resolve(entails),
      () => {},
    );
    return (await reader.finish(reply, [sourceOf(note)], true)).map(({ support }) => support);
  }

  test.each([
    ['The rent is 1250 euros a month [1].', ['supported']],
    ['You signed in April [1].', ['supported']],
    ['Feel free to pay 800 euros [1].', ['unsupported']],
    ['Feel free to ask if you need more.', ['unchecked']],
    ["I'm sorry, but I can't help with that.", ['unchecked']],
    ['| Item | Amount |\n|---|---|\n| Rent | 1,250 euros [1] |', ['unchecked', 'unchecked', 'supported']],
    ['| Item | Amount |\n|---|---|\n| Rent | 800 euros [1] |', ['unchecked', 'unchecked', 'unsupported']],
    ['## Your tenancy\nThe cellar is damp [1].', ['unchecked', 'supported']],
    ['## The rent is 800 euros [1]', ['unsupported']],
  ])('on a lease, %j is %j', async (reply, supports) => {
    expect(await supportsOf(reply, LEASE)).toEqual(supports);
  });

  test.each([
    ['In der Wohnung sind Haustiere nicht erlaubt [1].', 'supported'],
    ['Haustiere sind in der Wohnung erlaubt [1].', 'unsupported'],
    ['Es gibt 3 Schlüssel für die Tür [1].', 'supported'],
    ['Es gibt vier Schlüssel für die Tür [1].', 'unsupported'],
    ['Die Notizen enthalten dazu keine Angaben.', 'unchecked'],
  ])('on a German note, %j is %s', async (reply, support) => {
    expect(await supportsOf(reply, GERMAN)).toEqual([support]);
  });

  test.each([
    ['The insurance documents do not include flood cover.', 'supported'],
    ['The insurance documents include flood cover.', 'unchecked'],
    [LEASE, 'unchecked'],
  ])(
    'what sounds like a refusal is an answer only if the note denies it too: on %j it is %s',
    async (note, support) => {
      expect(await supportsOf('The documents do not include flood cover [1].', note)).toEqual([support]);
    },
  );

  test.each([
    ['What is Theo allergic to?', 'supported'],
    ['What is Miriam allergic to?', 'unsupported'],
  ])('a true sentence about Theo, in answer to %j, is %s', async (question, support) => {
    expect(await supportsOf('He is allergic to peanuts [1].', THEO, question)).toEqual([support]);
  });

  test('across languages only numbers are judged', async () => {
    expect(await check('The key has been under the mat since 2019 [4].')).toMatchObject({
      support: 'unchecked',
      citations: [{ quote: SOURCES[3].text }],
    });
    expect((await check('The key has been under the mat since 2021 [4].')).support).toBe('unsupported');
  });
});

test('the entailment model catches a change of meaning that keeps the words', async () => {
  const source = { ...SOURCES[0], text: 'The bakery on the corner opens early on market days.' };
  const [claim] = parseClaims('The bakery on the corner opens late on market days [1].', true);
  expect((await checkClaim(claim, [source], { hints: [], entails: model })).support).toBe('unsupported');
});
