import type { Correction, Match, QuickResults } from '../../../../shared/answer';
import { allOf, isEverything, not, withinPaths } from '../../../../shared/filter';
import { noteName } from '../../../../shared/note-name';
import { planSearch, type Question } from '../../plan/planner';
import { toHit, type Candidate } from '../../search/candidate';
import { retrieve } from '../../search/retrieve';
import type { Search, Searcher } from '../../search/searcher';
import { nearestWords } from '../../store/nearest-words';
import type { NoteIndex } from '../../store/note-index';
import { contentTerms, isSmallWord } from '../../text/language';
import { searchable } from '../../text/plain';
import { fold, termOf, terms, words } from '../../text/terms';
import type { OpenFolder } from '../open-folder';
import { snippetOf } from './snippet';

type IsWanted = (word: string) => boolean;

const MAX_MATCHES = 30;
const MAX_PER_NOTE = 3;
const MAX_NAMED = 4;
// Each costs a scan of the vocabulary, and a pasted page could have hundreds.
const MAX_WORDS_CORRECTED = 8;
// Some passage is always nearest. Below this it is no match.
const MIN_SIMILARITY = 0.3;
const MIN_PREFIX_CHARS = 2;

function correctionsOf(index: NoteIndex, { subject, language }: Search, prefix?: string): Correction[] {
  const isUnfinished = (word: string): boolean => word === prefix && index.keywords.isInAnyNote(`${word}*`);
  return [...new Set(words(subject))]
    .filter((word) => !isSmallWord(word, language) && !isUnfinished(word))
    .slice(0, MAX_WORDS_CORRECTED)
    .map((typed) => ({ typed, tried: nearestWords(index, typed) }))
    .filter(({ tried }) => tried.length > 0);
}

/** The best passages, and those of other notes too where one long note would take every place. */
async function retrieveAcrossNotes(searcher: Searcher, search: Search): Promise<Candidate[]> {
  const best = await retrieve(searcher, search, MAX_MATCHES, 'hybrid');
  const crowding = [...Map.groupBy(best, ({ passage }) => passage.path)].filter(
    ([, ofNote]) => ofNote.length > MAX_MATCHES / 2,
  );
  if (crowding.length === 0) return best;
  const elsewhere = allOf(search.filter, ...crowding.map(([path]) => not({ kind: 'path', path })));
  const others = await retrieve(searcher, { ...search, filter: elsewhere }, MAX_MATCHES, 'hybrid');
  return [...best, ...others.filter(({ passage }) => !best.some((it) => it.passage.id === passage.id))];
}

function holds({ passage }: Candidate, isWanted: IsWanted): boolean {
  return words(`${passage.names} ${passage.context} ${searchable(passage.text)}`).some(isWanted);
}

/** The notes whose name starts with the text, each by its opening. */
function notesNamed({ notes, passages }: NoteIndex, text: string, isWanted: IsWanted): Match[] {
  const paths = text === '' ? [] : notes.paths().filter((path) => fold(noteName(path)).startsWith(fold(text)));
  return paths.slice(0, MAX_NAMED).map((path) => {
    const opening = passages.ofNote(path, 1)[0]?.text ?? '';
    return { path, start: 0, end: 0, text: '', score: 1, snippet: snippetOf(opening, isWanted) };
  });
}

/** Notes by their name, then passages, a few of each note. */
export async function quickSearch({ searcher, sync }: OpenFolder, question: Question): Promise<QuickResults> {
  const { index } = searcher;
  const plan = planSearch(question, index);
  const { subject, language } = plan;
  const lastWord = /[\p{L}\p{N}]$/u.test(question.question) ? words(subject).at(-1) : undefined;
  const prefix = lastWord && lastWord.length >= MIN_PREFIX_CHARS ? lastWord : undefined;
  const corrections = correctionsOf(index, plan, prefix);
  const tried = corrections.flatMap((correction) => correction.tried);
  const filter = allOf(plan.filter, withinPaths(question.within));
  const candidates = await retrieveAcrossNotes(searcher, {
    ...plan,
    subject: [subject, ...tried].join(' '),
    filter,
    prefix,
  });

  const typedTerms = new Set(contentTerms(subject, language));
  const triedTerms = new Set(tried.map(termOf));
  const isTyped: IsWanted = (word) =>
    terms(word).some((term) => typedTerms.has(term)) || (prefix !== undefined && fold(word).startsWith(prefix));
  const isWanted: IsWanted = (word) => isTyped(word) || terms(word).some((term) => triedTerms.has(term));
  const relevant = candidates.filter(
    (it) => holds(it, isWanted) || (it.similarity ?? 0) >= MIN_SIMILARITY || it.inRange || subject === '',
  );
  // What was typed comes before what may have been meant.
  const exact = tried.length > 0 ? relevant.filter((candidate) => holds(candidate, isTyped)) : [];
  const found = [...new Set([...exact, ...relevant])].map(({ passage, score }): Match => ({
    ...toHit(passage, score),
    date: passage.date,
    snippet: snippetOf(passage.text, isWanted),
  }));

  const byNote = Map.groupBy(found, ({ path }) => path);
  const named = isEverything(filter) ? notesNamed(index, question.question.trim(), isWanted) : [];
  const groups = new Set([...named.map((note) => byNote.get(note.path) ?? [note]), ...byNote.values()]);
  const matches = [...groups].flatMap((ofNote) => ofNote.slice(0, MAX_PER_NOTE)).slice(0, MAX_MATCHES);
  const stale = sync.stale(matches.map(({ path }) => path));
  if (stale.length > 0) sync.indexer.update(stale);
  return { matches: matches.filter(({ path }) => !stale.includes(path)), corrections };
}
