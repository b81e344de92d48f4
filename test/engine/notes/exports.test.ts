import { expect, test } from 'vitest';
import { readFacts } from '../../../electron/engine/notes/facts/read-facts';
import { EXPORTS } from '../../support/exports';
import { passagesIn, passageWith, read, textOf } from '../../support/reading';

async function tasksIn(name, content = EXPORTS[name]) {
  const document = await read(name, content);
  const tasks = readFacts(name, document).facts.filter(({ kind }) => kind === 'task');
  return tasks.map(({ key, value }) => `${key} ${value}`.trim());
}

test.each([
  ['Inbox.mbox', 'Delivery on 9 May 2024', 'Offer'],
  ['Home.enex', 'Tea & things', '2025'],
  ['Journal.json', '2024-03-05', 'Roof'],
  ['graph.json', 'March 5th, 2024', 'Shed'],
  ['result.json', 'Flat, 2024-03-05', 'Flat, 2025-07-20'],
  ['android.txt', undefined, undefined],
  ['_chat.txt', undefined, undefined],
  ['My Clippings.txt', 'Tea (A. Writer)', 'Up'],
])('each entry of %s has its own date and name', async (name, first, second) => {
  const [kettle, ladder] = await Promise.all(
    ['kettle', 'ladder'].map((word) => passageWith(word, name, EXPORTS[name])),
  );
  expect([kettle.date.from, kettle.part]).toEqual(['2024-03-05', first]);
  expect([ladder.date.from, ladder.part]).toEqual(['2025-07-20', second]);
});

test('a mailbox is split only where a message begins, and each is decoded by its own headers', async () => {
  const text = await textOf('Inbox.mbox', EXPORTS['Inbox.mbox']);
  expect(text).toContain(
    'From: Desk <desk@example.org>\nDate: 2024-03-05\n\nYour kettle is packed.\nFrom now on we ship daily.\nFrom today too.',
  );
  expect(text).toMatch(/A ladder for £40\.$/);
});

test('a mail whose plain part is a stub gives its HTML, and names what is attached', async () => {
  const part = (type, body) => `--b\nContent-Type: ${type}\n\n${body}\n`;
  const html = `<p>${'Your order is on its way. '.repeat(4)}</p>`;
  const eml = `Subject: Order\nContent-Type: multipart/mixed; boundary=m\n\n--m\nContent-Type: multipart/alternative; boundary=b\n\n${part('text/plain', 'See HTML')}${part('text/html', html)}--b--\n--m\nContent-Type: application/pdf\nContent-Disposition: attachment; filename=bill.pdf\n\nx\n--m--`;
  expect(await textOf('a.eml', eml)).toMatch(/^# Order\n\nAttached: bill\.pdf\n\nYour order is on its way\./);
});

test('the markup of Day One and Roam is taken off', async () => {
  expect(await textOf('Journal.json', EXPORTS['Journal.json'])).toMatch(
    /^# 2024-03-05\n\nA new kettle! \n[^]*Up the ladder\.$/,
  );
  expect(await textOf('graph.json', EXPORTS['graph.json'])).toBe(
    '# March 5th, 2024\n\n- [ ] Mend the kettle\n\n# Shed\n\n- Tools\n  - A ladder. See Mend the kettle',
  );
});

test('a Keep list is tasks, and a note from its bin is not read', async () => {
  const listContent = [{ text: 'Eggs' }, { text: 'Milk', isChecked: true }];
  const note = { title: 'Shop', listContent, labels: [{ name: 'To buy' }], userEditedTimestampUsec: 1.7e15 };
  expect(await textOf('a.json', JSON.stringify(note))).toBe('# Shop\n\n- [ ] Eggs\n- [x] Milk\n\n#To-buy');
  await expect(read('a.json', JSON.stringify({ ...note, isTrashed: true }))).rejects.toThrow('bin of Google Keep');
});

test.each(['{"name": "a-package"}', '[]', '[{"title": "A film"}]', '{"entries": []}'])(
  '%s is no export',
  async (json) => {
    await expect(read('a.json', json)).rejects.toMatchObject({ code: 'unsupported' });
  },
);

test('subtitles become a transcript with speakers and times, without the lines that roll', async () => {
  const passages = await passagesIn('talk.vtt', EXPORTS['talk.vtt']);
  expect(passages.map(({ part, text }) => [part, text])).toEqual([
    ['At 00:01', 'Kim: Put the kettle on & sit.'],
    ['At 01:00:04', 'Lee: Mind the ladder.'],
  ]);
  expect(
    await textOf(
      'a.srt',
      '1\r\n00:00:01,000 --> 00:00:02,000\r\n{\\an8}One\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\n1984.',
    ),
  ).toBe('One 1984.');
});

test('a notebook gives its prose, its code and what that printed', async () => {
  expect(await textOf('sums.ipynb', EXPORTS['sums.ipynb'])).toBe(
    '# Power\nThe kettle uses most.\n\n```\nshow()\n```\n\n```\nladder\n```',
  );
});

test.each([
  ['todo.txt', ['open 2024-03-05', 'done 2025-07-20']],
  ['Board.md', ['open 2024-03-05', 'open 2025-07-20']],
  ['Home.enex', ['done', 'open', 'open 2025-08-01']],
])('the tasks of %s have their states and days', async (name, tasks) => {
  expect(await tasksIn(name)).toEqual(tasks);
});

test('a todo.txt with checkboxes has only those as tasks', async () => {
  expect(await tasksIn('todo.txt', 'Things for the weekend\n[x] Mow\n[ ] Rake')).toEqual(['done', 'open']);
});

test.each([
  ['- [ ] a ⏳ 2025-01-02 📅 2025-03-04', '2025-03-04'],
  ['- [ ] a [scheduled:: 2025-01-02] (due:: 2025-03-04)', '2025-03-04'],
  ['- TODO a\n  SCHEDULED: <2025-01-02 Thu>\n  DEADLINE: <2025-03-04 Tue>', '2025-03-04'],
  ['- [ ] a ⏳ 2025-01-02', '2025-01-02'],
])('%j is due on %s', async (note, day) => {
  expect(await tasksIn('a.md', note)).toEqual([`open ${day}`]);
});

test.each(['Board.md', 'Plan.excalidraw.md'])("the plugin's own data in %s is in no passage", async (name) => {
  const text = (await passagesIn(name, `${EXPORTS[name]}\nAdded below.`)).map((passage) => passage.text).join();
  expect(text).toMatch(/kettle[^]*ladder[^]*Added below/);
  expect(text).not.toMatch(/kanban|Switch|N4KA|json/);
});

test('entities and the parts of camelCase words are terms', async () => {
  const [{ terms }] = await passagesIn('a.md', 'Ren&eacute;e&nbsp;ran parseHTMLTable2, with key aB3dEf9Gh.');
  expect(terms.body).toBe('rene ran parsehtmltable2 with key ab3def9gh pars html tabl');
});
