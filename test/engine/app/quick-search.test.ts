import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openNotes } from '../../support/engine';
import { indexFileOf } from '../../support/index-file';

const NOTES = {
  'a.md': 'Bleed the boiler before winter.',
  'b.md': 'Temples to see in Kyoto.',
  'c.md': 'The kubernetes cluster was running out of memory.',
  'd.md': 'Tyre pressure is 2.4 bar.',
  'Private/e.md': 'Ask about the xylophone.',
};

async function searching(files) {
  const notes = await openNotes(files);
  async function search(question) {
    const { matches, corrections } = await notes.call('quickSearch', { folder: notes.folder, question });
    return { paths: matches.map((match) => match.path), marked: matches[0]?.snippet[1], corrections };
  }
  return { ...notes, search };
}

test('a word that is in no note is also tried as its nearest that are', async () => {
  const { search } = await searching(NOTES);
  const meant = { bolier: 'boiler', Kyotto: 'Kyoto', kuberentes: 'kubernetes', runnign: 'running', bolire: 'boiler' };
  for (const [typed, word] of Object.entries(meant)) {
    const corrections = [{ typed: typed.toLowerCase(), tried: [word.toLowerCase()] }];
    expect(await search(typed)).toMatchObject({ marked: word, corrections });
  }
  // A word that is there, one still being typed, a number, and one that is three edits away.
  for (const typed of ['boilers', 'boile', '2.5', 'bxxxer']) expect((await search(typed)).corrections).toEqual([]);
  expect((await search('bolier winetr pressure')).paths.slice(0, 2)).toEqual(['d.md', 'a.md']);
});

test('the words of a deleted or excluded note are not offered, and the excluded ones are erased', async () => {
  const notes = await searching(NOTES);
  const { call, folder, search } = notes;
  expect((await search('xylophoen')).corrections).toHaveLength(1);
  fs.rmSync(path.join(folder, 'b.md'));
  await call('updateFolder', { folder, paused: false });
  await notes.index();
  expect((await search('kyotto')).corrections).toEqual([]);
  await call('updateFolder', { folder, excluded: 'Private' });
  await notes.index();
  expect(fs.readFileSync(indexFileOf(notes), 'latin1')).not.toContain('xylophon');
});

test('one long note does not fill the list', async () => {
  const days = Array.from(
    { length: 150 },
    (_, i) => `## Day ${i}\n\nCompost bin ${i}: turned the compost, ${i * 7} degrees.`,
  );
  const aside = `${'A long list of errands for the coming weekend, none of them urgent. '.repeat(5)}Buy compost.`;
  const { search } = await searching({ 'log.md': days.join('\n\n'), 'errands.md': aside });
  expect((await search('compost')).paths).toEqual(['log.md', 'log.md', 'log.md', 'errands.md']);
});
