import type { Answer, Sentence } from '../../../shared/answer';
import { FRONT_MATTER } from '../../../shared/front-matter';
import { noteName } from '../../../shared/note-name';
import { readable } from '../../../shared/readable';
import { withBlocksResolved } from '../store/link-targets';
import { unranked } from '../search/candidate';
import type { NoteIndex } from '../store/note-index';
import type { StoredPassage } from '../store/passage-store';
import { quotable, type Line } from './check/evidence';
import { contentOf } from './outcome';
import { cite, toSources, type Source } from './source';

// With few notes, each gets more than its first line.
const OPENING_LINES = 8;

/** A source's first lines, past its properties if there is more. */
export function openingLines(source: Source): Line[] {
  const lines = quotable(source);
  const bodyStart = source.start === 0 ? (FRONT_MATTER.exec(source.text)?.[0].length ?? 0) : 0;
  const body = lines.filter(({ start, text }) => start >= bodyStart && !/^[\w-]+:: |^#\+\w+:/.test(text));
  return body.length > 0 ? body : lines;
}

/** Stands in for a summary where there is no chat model: each note's or day's opening, or each section's of one note. */
export function openingsOf(index: NoteIndex, passages: StoredPassage[]): Partial<Answer> {
  const isOneNote = passages.every(({ path }) => path === passages[0]?.path);
  const prose = passages.filter(({ text }) => text.replace(FRONT_MATTER, '').trim() !== '');
  const groups = Map.groupBy(isOneNote && prose.length > 0 ? prose : passages, ({ path, date, context, text }) =>
    [path, date?.from, isOneNote && (/^#{1,6} .*/.exec(text)?.[0] ?? context)].join('\n'),
  );
  const each = Math.max(1, Math.floor(OPENING_LINES / groups.size));
  const sources: Source[] = [];
  const sentences: Sentence[] = [];
  for (const group of groups.values()) {
    const [joined] = toSources(
      group.slice(0, each + 1).map((passage) => unranked(passage, 1)),
      index,
    );
    if (!joined) continue;
    const source = { ...joined, n: sources.length + 1 };
    sources.push(source);
    for (const [i, line] of openingLines(source).slice(0, each).entries()) {
      const citation = cite(source, line);
      const name =
        isOneNote || i > 0 ? '' : `${noteName(source.path)}${citation.borrowed ? ' (not your words)' : ''}: `;
      const text = name + readable(withBlocksResolved(index, citation.quote));
      sentences.push({ lead: sentences.length > 0 ? '\n- ' : '- ', text, support: 'supported', citations: [citation] });
    }
  }
  return contentOf(sentences, sources);
}
