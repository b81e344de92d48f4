import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import weights from '../../../electron/engine/plan/intent/weights.json';
import { dateMeanings, followUpKinds, questionKinds, roles } from '../../../electron/engine/text/language-file';
import { LANGUAGE_FILES } from '../../../electron/engine/text/languages/all';
import { fit, trainingSets } from '../../../scripts/planner/fit';
import { root } from '../../support/places';

test('every language file is listed', () => {
  const files = fs.readdirSync(path.join(root, 'electron/engine/text/languages'));
  expect(
    Object.keys(LANGUAGE_FILES)
      .map((code) => `${code}.json`)
      .sort(),
  ).toEqual(files.filter((it) => it !== 'all.ts').sort());
});

test.each(['en', 'de', 'es', 'fr'])('%s has every role and kind of example, and no unknown date meaning', (code) => {
  const file = LANGUAGE_FILES[code];
  expect(new Set(Object.keys(file.roles))).toEqual(new Set(roles));
  expect(new Set(Object.keys(file.examples))).toEqual(new Set([...questionKinds, ...followUpKinds]));
  expect(dateMeanings).toEqual(expect.arrayContaining(Object.keys(file.dates.phrases)));
});

test('the weights are those that `npm run fit` writes for today’s examples', () => {
  for (const [name, { kinds, examples }] of Object.entries(trainingSets())) {
    expect(fit(kinds, examples)).toEqual(weights[name]);
  }
});
