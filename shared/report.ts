// A report is an answer in sections: a brief, a review, an overview, an agenda or a draft.
import type { Sentence } from './answer';
import { describePeriod } from './describe-days';

/** In the order in which they are shown. */
export const SECTION_TITLES = {
  draft: 'Draft',
  summary: 'In short',
  standing: 'Where things stand',
  facts: 'What your notes say',
  reader: 'Who it is for',
  coming: 'Coming up',
  main: 'Main notes',
  folders: 'Folders',
  tags: 'Tags',
  timeline: 'Timeline',
  done: 'Tasks done',
  open: 'Open tasks',
  logs: 'Logs and tables',
  notes: 'Notes',
} as const;

export type Section = keyof typeof SECTION_TITLES;

export const SECTIONS = Object.keys(SECTION_TITLES) as Section[];

/** A chat model writes these. All others are quoted from the notes, or counted. */
export const isWritten = (section?: Section): boolean => section === 'draft' || section === 'summary';

/** Their lines are figures of ours, with a chip for one example. */
export const isCounted = (section?: Section): boolean =>
  section === 'folders' || section === 'tags' || section === 'logs';

export const isReport = (sentences: Sentence[]): boolean => sentences[0]?.section !== undefined;

/** The sentences of a report, by section and in order. */
export function sectionsOf(sentences: Sentence[]): [Section, Sentence[]][] {
  return [...Map.groupBy(sentences, ({ section = 'summary' }) => section)];
}

type Labelled = Pick<Sentence, 'section' | 'days' | 'outdated' | 'citations'>;

/** Why a line is not to be taken at its word. */
export function caveatOn({ section, outdated, citations }: Labelled): string {
  if (outdated) return 'outdated';
  return !isCounted(section) && citations.some(({ borrowed }) => borrowed) ? "someone else's words" : '';
}

/** What stands before a line, such as "3 May 2026, outdated". */
export function labelOf(line: Labelled): string {
  return [line.days && describePeriod(line.days), caveatOn(line)].filter(Boolean).join(', ');
}

/** An answer's quoted lines as rows. A column that would be empty is left out. */
export function tableOf(sentences: Sentence[]): { columns: string[]; rows: { cells: string[]; sentence: Sentence }[] } {
  const quoted = sentences.filter(({ section }) => !isWritten(section));
  const hasSections = sectionsOf(quoted).length > 1;
  const cellsBy: Record<string, (sentence: Sentence) => string> = {
    Section: ({ section }) => (hasSections && section ? SECTION_TITLES[section] : ''),
    When: ({ section, days, citations }) => {
      const when = section ? days : citations[0]?.date;
      return when ? describePeriod(when) : '';
    },
    What: (sentence) => (caveatOn(sentence) ? `${sentence.text} (${caveatOn(sentence)})` : sentence.text),
  };
  const filled = Object.entries(cellsBy).filter(([, cellOf]) => quoted.some(cellOf));
  return {
    columns: filled.map(([name]) => name),
    rows: quoted.map((sentence) => ({ sentence, cells: filled.map(([, cellOf]) => cellOf(sentence)) })),
  };
}
