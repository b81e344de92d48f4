import { expect, test } from 'vitest';
import { planQuestion } from '../../../electron/engine/plan/planner';
import { openNoteIndex } from '../../../electron/engine/store/note-index';
import { tempFolder } from '../../support/places';

test.each([
  ['Compare the rent in Leeds, York and Hull', ['rent Leeds', 'rent York', 'rent Hull']],
  ['How does tea differ from coffee?', ['tea', 'coffee']],
  ['Which is cheaper, bus or train?', ['cheaper bus', 'cheaper train']],
  ['Compare Vim with Emacs on speed', ['speed Vim', 'speed Emacs']],
  ['How does the rent differ between Leeds and York?', ['rent Leeds', 'rent York']],
  ['How does Leeds stack up against York?', ['Leeds', 'York']],
  ['Was Leeds or York cheaper?', ['cheaper Leeds', 'cheaper York']],
  ['Cheaper flat: Leeds or York?', ['Cheaper flat Leeds', 'Cheaper flat York']],
  ['Put Leeds and York side by side for me', ['Leeds', 'York']],
  ['Leeds, Hull and York compared', ['Leeds', 'Hull', 'York']],
  ['Where are the salt and pepper?', []],
  ['How do I compare strings?', []],
])('%s has the sides %j', async (question, sides) => {
  const index = openNoteIndex(tempFolder(), '/notes');
  const { plans } = await planQuestion({ question, history: [], within: [] }, index);
  index.close();
  expect((plans[0].parts ?? []).map(({ subject }) => subject)).toEqual(sides);
});
