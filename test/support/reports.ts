// A small household for the tests of briefs, reviews, agendas and drafts.
export const now = Date.parse('2026-03-18T12:00');

const bankRows = Array.from({ length: 27 }, (_, i) => `2026-02-${String(i + 1).padStart(2, '0')},Grocer,-£10.00`);

export const NOTES = {
  'People/Dana Whitfield.md':
    '---\ntype: person\naliases: [Dee]\nbirthday: 1984-04-02\n---\n\nRuns the bakery on Mill Street.\n',
  'Street party.md': 'Cakes are from [[Dana Whitfield]] this time.',
  'Kitchen.md': '- [x] Choose the tiles ✅ 2026-02-05\n- [ ] Return the ladder to [[Dana Whitfield]] 📅 2026-03-20\n',
  'Flat.md': 'Rent is £900 a month.\n\nThe hall is 4 m long.\n\nThe landlord is Mr Osei.\n',
  'Health.md': 'Dentist: Dr Lee\n',
  'Papers.md': 'The passport expires on 12 June 2031.\n\nThe parking permit runs out on 30 May 2026.\n',
  'Diary/2026-02-03.md': '---\ntitle: Feb 3rd, 2026\nsleep: 6\n---\nLunch with Dee at the harbour.\n',
  'Diary/2026-02-10.md': '---\nsleep: 7\n---\nDana lent me her ladder.\n\n- [ ] Post the parcel\n',
  'Diary/2026-02-12.md': '---\nsleep: 8\n---\nWatched a film with Dana Scully in it.\n',
  'Diary/2026-02-17.md': 'The rent for the flat has gone up, it is now £950 a month.\n',
  'Diary/2026-02-24.md': 'Switched dentist, now with Dr Rao.\n',
  'Diary/2026-03-15.md': 'The plumber is coming next Friday.\n',
  'bank.csv': ['Date,Payee,Amount', ...bankRows, '2026-02-28,Salary,£2000.00'].join('\n'),
};

/** A section's lines, each after its day and whether it is outdated. */
export function linesIn({ sentences }, wanted) {
  return sentences
    .filter(({ section }) => section === wanted)
    .map(({ days, outdated, text }) => [days?.from, outdated && 'outdated', text].filter(Boolean).join(' '));
}
