const noon = (day) => Date.parse(`${day}T12:00:00`);
const json = (value) => JSON.stringify(value, null, 1);
const mail = (day, subject, rest) =>
  `From desk@example.org Mon Jan  1 00:00:00 2024\nFrom: Desk <desk@example.org>\nSubject: ${subject}\nDate: ${new Date(noon(day)).toUTCString()}\n${rest}\n\n`;
const clipping = (book, added, words) =>
  `${book}\r\n- Your Highlight on page 3 | Added on ${added} 08:00:00\r\n\r\n${words}\r\n==========\r\n`;

/** A small file from each of several programs. Each says "kettle" on 2024-03-05 and "ladder" on 2025-07-20, if it has dates. */
export const EXPORTS = {
  'Inbox.mbox':
    mail(
      '2024-03-05',
      'Delivery on 9 May 2024',
      '\nYour kettle is packed.\nFrom now on we ship daily.\n>From today too.',
    ) +
    mail(
      '2025-07-20',
      'Offer',
      'Content-Type: text/html; charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\n<p>A ladder for =A340.</p>',
    ),
  'Home.enex': `<en-export>
<note><title>Tea &amp; things</title><created>20240305T120000Z</created><tag>old house</tag>
<content><![CDATA[<en-note><div><en-todo checked="true"/>Descale the kettle</div><div><en-todo/>Buy filters</div></en-note>]]></content>
<resource><data encoding="base64">QUJD</data></resource></note>
<note><title>2025</title><created>20250720T120000Z</created><content>&lt;en-note&gt;The ladder is lent out.&lt;/en-note&gt;</content>
<task><title>Fetch it</title><taskStatus>open</taskStatus><dueDate>20250801T120000Z</dueDate></task></note>
</en-export>`,
  'Journal.json': json({
    entries: [
      {
        creationDate: '2024-03-04T20:00:00Z',
        timeZone: 'Pacific/Auckland',
        text: 'A new kettle\\! ![](dayone-moment://A1)\n```',
      },
      { creationDate: '2025-07-20T12:00:00Z', timeZone: 'Nowhere/Else', text: '# Roof\nUp the ladder\\.' },
    ],
  }),
  'graph.json': json([
    {
      title: 'March 5th, 2024',
      'create-time': noon('2023-01-01'),
      children: [{ string: '{{[[TODO]]}} Mend the kettle', uid: 'abcdefghi' }],
    },
    { title: 'Empty' },
    {
      title: 'Shed',
      children: [
        { string: 'Tools', 'create-time': noon('2025-07-20'), children: [{ string: 'A ladder. See ((abcdefghi))' }] },
      ],
    },
  ]),
  'result.json': json({
    name: 'Flat',
    messages: [
      { date: '2024-03-05T23:50:00', from: 'Kim', text: ['The ', { type: 'bold', text: 'kettle' }, ' broke.'] },
      { date: '2025-07-20T00:10:00', from: 'Lee', text: 'I have a ladder.' },
    ],
  }),
  'android.txt':
    '05/03/2024, 09:01 - Kim: Two things.\n\nThe kettle broke.\n20/07/2025, 18:40 - Lee: I have a ladder.\n',
  '_chat.txt':
    '[3/5/24, 9:01:07\u202fAM] Kim: The kettle broke.\r\n\u200e[7/20/25, 6:40:00\u202fPM] Lee: I have a ladder.\r\n',
  'My Clippings.txt':
    clipping('Tea (A. Writer)', 'Tuesday, March 5, 2024', 'Watch the kettle.') +
    clipping('Up', 'Sonntag, 20. Juli 2025', 'Hold the ladder.'),
  'talk.vtt':
    'WEBVTT\n\nNOTE no words\n\n00:01.000 --> 00:02.000 align:start\n<v Kim>Put the <i>kettle</i>\n\n00:02.000 --> 00:03.000\nPut the kettle\non &amp; sit.\n\n01:00:04.000 --> 01:00:05.000\n<v Lee>Mind the ladder.\n\n',
  'todo.txt': 'Home:\n(A) Mend the kettle due:2024-03-05 +house\nx 2025-07-20 2025-01-01 Return the ladder\n',
  'Board.md':
    '- [ ] Mend the kettle @{2024-03-05}\n- [ ] Return the ladder @[[2025-07-20]]\n\n%% kanban:settings\n```\n{"kanban-plugin":"board"}\n```\n%%',
  'Plan.excalidraw.md':
    '==⚠  Switch to EXCALIDRAW VIEW in the MORE OPTIONS menu. ⚠==\n\n## Text Elements\nkettle ^a1b2c3d4\n\nladder ^e5f6g7h8\n\n%%\n## Drawing\n```compressed-json\nN4KAkARALgngDgUwgLgAQQQDwMYEMA2AlgCYBOuA7hADTgQBuCpAzoQPYB2KqATL\n```\n%%',
  'sums.ipynb': json({
    cells: [
      { cell_type: 'markdown', source: ['# Power\n', 'The kettle uses most.'] },
      { cell_type: 'code', source: 'show()', outputs: [{ data: { 'image/png': 'QUJD', 'text/plain': ['ladder'] } }] },
    ],
  }),
};
