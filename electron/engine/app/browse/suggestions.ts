import { noteName } from '../../../../shared/note-name';
import { noteCalled, targetOf } from '../../store/link-targets';
import type { NoteIndex } from '../../store/note-index';
import { addDays, dayOf, weekOf } from '../../text/days';

const MAX_SUGGESTIONS = 4;
const NOTES_TRIED = 200;
const LINKS_TRIED = 20;
const MAX_NAME_CHARS = 45;

/** Asked of the largest log with dates and numbers. Money adds up, and most other readings do not. */
function figureQuestion({ tables }: NoteIndex): string | undefined {
  const dated = tables
    .all()
    .filter(({ days, source }) => days && source.name && !days.to.startsWith(days.from.slice(0, 7)));
  for (const { columns, source } of dated.sort((a, b) => b.size - a.size)) {
    const column = columns.find(({ kind, isRunning }) => kind === 'number' && !isRunning);
    const what = `${column?.name.replace(/ *\(.*/, '').toLowerCase()} in ${source.name.split(' / ').at(-1)}`;
    if (column && what.length <= MAX_NAME_CHARS) return `${column.isMoney ? 'Total' : 'Average'} ${what} by month`;
  }
  return undefined;
}

/** Questions that these notes can answer, each of another kind. */
export function suggestQuestions(index: NoteIndex, now: Date): string[] {
  const { notes, passages, facts, filters } = index;
  const isNameable = (path: string): boolean => {
    const name = noteName(path);
    const isOwn = passages.ofNote(path, 1)[0]?.standing === 'own';
    return isOwn && /^\p{L}/u.test(name) && name.length <= MAX_NAME_CHARS && noteCalled(index, name)?.path === path;
  };
  const recent = notes.paths().slice(0, NOTES_TRIED).filter(isNameable);
  const long = recent.find((path) => passages.ofNote(path, 2).length > 1);
  const linked = facts
    .keys('link')
    .slice(0, LINKS_TRIED)
    .flatMap((key) => targetOf(index, key)?.path ?? [])
    .find(isNameable);
  const subjects = recent
    .filter((path) => path !== long && path !== linked)
    .map((path) => noteName(path).replace(/[-_]/g, ' '));
  const [tag] = facts.keys('tag');
  const questions = [
    subjects[0] && `What did I note about ${subjects[0]}?`,
    figureQuestion(index),
    filters.count({ kind: 'days', days: weekOf(addDays(dayOf(now), -7)) }, 1) > 0 && 'Summarise last week',
    facts.keys('task').includes('open') && 'What are my open tasks?',
    long && `Summarise ${noteName(long)}`,
    linked && `What links to ${noteName(linked)}?`,
    tag && `Which notes are tagged #${tag}?`,
  ];
  return questions.filter((question) => typeof question === 'string').slice(0, MAX_SUGGESTIONS);
}
