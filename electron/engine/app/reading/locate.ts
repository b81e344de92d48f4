import { whereaboutsOf, type Located } from '../../../../shared/answer';
import type { Params } from '../../../../shared/contract';
import { noteName } from '../../../../shared/note-name';
import { currentText, refresh } from '../../sync/current-text';
import type { OpenFolder } from '../open-folder';
import { phraseOf } from '../../text/terms';
import type { NoteIndex } from '../../store/note-index';
import { findEdited, findQuote } from './find-quote';

type Saved = Params<'locate'>['citation'];

const PASSAGES_SEARCHED = 20;
// A shorter sentence could stand in any note by chance.
const DISTINCT_CHARS = 25;

/** The one note that holds the saved words, unless several do, or it is about another day. */
function soleHolder({ notes, keywords, passages }: NoteIndex, saved: Saved): Located | undefined {
  const phrase = phraseOf(saved.quote);
  const hits = phrase ? keywords.passages([phrase], PASSAGES_SEARCHED) : [];
  const holding = passages.byIds(hits.map(({ id }) => id));
  const [first] = holding;
  if (!first || holding.some(({ path }) => path !== first.path)) return undefined;
  if (saved.date && first.date && saved.date.from !== first.date.from) return undefined;
  if (saved.quote.length < DISTINCT_CHARS && noteName(first.path) !== noteName(saved.path)) return undefined;
  const text = notes.text(first.path) ?? '';
  const span = findQuote(text, saved);
  return span && { state: 'found', path: first.path, text, span, sameWordsIn: first.path };
}

async function search(opened: OpenFolder, saved: Saved): Promise<Located> {
  const { notes, moves } = opened.index;
  await refresh(opened.index.notes, opened.sync, saved.path);
  for (const path of moves.destinations(saved.path)) await refresh(opened.index.notes, opened.sync, path);
  // A new note may have taken the name of one that was renamed, so both are looked at.
  const paths = [saved.path, ...moves.destinations(saved.path)];
  const isIgnored = opened.sync.ignoreRules();
  const present = paths.flatMap((path) => {
    const text = isIgnored(path, false) ? undefined : notes.text(path);
    return text === undefined ? [] : { path, text };
  });

  for (const note of present) {
    const span = findQuote(note.text, saved);
    if (span) return { state: 'found', ...note, span };
  }
  for (const note of present) {
    const span = findEdited(note.text, saved);
    if (span) return { state: 'changed', ...note, span };
  }
  const [note] = present;
  if (note) return soleHolder(opened.index, saved) ?? { state: 'gone', ...note };

  const lastPath = moves.follow(saved.path);
  if (isIgnored(lastPath, false)) return { state: 'excluded', path: lastPath };
  // A note that can no longer be read is still there, and this throws the reason.
  if (notes.get(lastPath)) await currentText(opened.index.notes, opened.sync, lastPath);
  const holder = soleHolder(opened.index, saved);
  // An index knows only the moves that it saw. After any other, a note of the same name is worth opening.
  if (holder && noteName(holder.path) === noteName(saved.path)) return holder;
  return { state: 'gone', path: saved.path, sameWordsIn: holder?.path };
}

/** Finds a saved citation in the notes as they are now. With no quote, it gives the whole note. */
export async function locate(opened: OpenFolder, saved: Saved): Promise<Located> {
  const { notes, passages, moves } = opened.index;
  if (saved.quote.trim() === '') {
    await refresh(opened.index.notes, opened.sync, saved.path);
    const path = moves.follow(saved.path);
    if (opened.sync.ignoreRules()(path, false)) return { state: 'excluded', path };
    if (!notes.get(path)) return { state: 'gone', path };
    return { state: 'found', path, text: await currentText(opened.index.notes, opened.sync, path) };
  }
  const located = await search(opened, saved);
  const note = notes.get(located.path);
  const passage = note && located.span && passages.at(note.id, located.span.start);
  return passage ? { ...located, ...whereaboutsOf(passage) } : located;
}
