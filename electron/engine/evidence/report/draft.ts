// The facts for a message, and who it is for.
import type { Plan } from '../../../../shared/plan';
import type { Searcher } from '../../search/searcher';
import type { Depth, Report } from '../evidence';
import { lookUp } from '../look-up/look-up';
import { RUNNER_UP_SHARE } from '../look-up/weigh/choose';
import { weigh } from '../look-up/weigh/weigh';
import { gather } from './gather';
import { asNote, createLineReader, isSameLine, named, notesAmong, placed, type LineReader, type Placed } from './line';
import { ownNoteOf } from './subject';

const LIKELY = 0.5;
// A search is made where the subject's own words are in fewer lines than this.
const FEW_LINES = 3;
const LINES_SEARCHED = 3;

/** "Papa's dizziness" may be told in other words, which only a search finds. */
async function searchedFor(searcher: Searcher, reader: LineReader, plan: Plan, depth: Depth): Promise<Placed[]> {
  const found = await lookUp(searcher, { ...plan, intent: 'look-up' }, depth);
  const { weighing } = await weigh(searcher, found, new Set());
  if (!weighing || weighing.unrelated >= LIKELY) return [];
  // A model puts whatever it is given into the message, so a line must be a serious rival to the best.
  const bar = (weighing.entries[0]?.chance ?? 0) * RUNNER_UP_SHARE;
  return weighing.entries
    .slice(0, LINES_SEARCHED)
    .filter(({ chance }) => chance >= bar)
    .flatMap(({ candidate: { passage }, start, end }) =>
      reader.at({ noteId: passage.noteId, start: passage.start + start, end: passage.start + end }),
    )
    .map((line) => placed('facts', named(line)));
}

function aboutReader({ index }: Searcher, reader: LineReader, { reader: name, filter }: Plan): Placed[] {
  const path = name && ownNoteOf(index, name);
  const lines = path ? reader.opening(path) : [];
  const within = index.filters.keep(
    lines.map(({ passage }) => passage.id),
    filter,
  );
  return lines.filter(({ passage }) => within.has(passage.id)).map((line) => ({ ...asNote(line), section: 'reader' }));
}

export async function draft(searcher: Searcher, plan: Plan, depth: Depth): Promise<Report> {
  const reader = createLineReader(searcher.index);
  const gathered = await gather(searcher, plan);
  // A message needs what holds now, and no figures on the notes themselves.
  const current = gathered.lines.filter(({ section, outdated }) => section !== 'logs' && !outdated);
  const searched = current.length < FEW_LINES ? await searchedFor(searcher, reader, plan, depth) : [];
  const all = [
    ...current.map((line): Placed => ({ ...line, text: named(line).text, section: 'facts' })),
    ...searched.filter((line) => !gathered.lines.some((other) => isSameLine(other, line))),
    ...aboutReader(searcher, reader, plan),
  ];
  const lines = all.filter((line, i) => all.findIndex((other) => isSameLine(other, line)) === i);
  return {
    kind: 'report',
    lines,
    notesRead: Math.max(gathered.notesRead, notesAmong(lines)),
    remarks: gathered.remarks,
  };
}
