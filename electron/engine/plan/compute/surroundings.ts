import { memoise } from '../../base/memoise';
import { namesAmong } from '../names';
import type { Setting } from '../setting';
import { tokenize } from '../tokens';
import { bySpelling, termsOf, type Meanings } from './likeness';
import type { Log } from './log';
import type { Word } from './request';

/** What the rest of the folder says of a question's words, when one log is weighed. */
export interface Surroundings {
  meanings: Meanings;
  /** The size of the largest log that has money in it. */
  mostMoneyRows: number;
  isInNotes: (word: Word) => boolean;
  /** Whether some log has the word in its name. */
  namesLog: (word: Word) => boolean;
  /** The people and places in a log's name. */
  namesIn: (name: string) => string[];
}

export function surroundingsOf(logs: Log[], { index }: Setting, meanings: Meanings): Surroundings {
  return {
    meanings,
    mostMoneyRows: Math.max(
      1,
      ...logs.filter(({ columns }) => columns.some(({ isMoney }) => isMoney)).map(({ size = 1 }) => size),
    ),
    isInNotes: memoise((word) => termsOf(word).every((term) => index.keywords.someHolding(term, 1).length > 0)),
    namesLog: (word) => word.cues.length === 0 && logs.some(({ name }) => bySpelling(word, name) === 1),
    // Any word of a title may have a capital, so only the notes' sentences can tell.
    namesIn: (name) => namesAmong(tokenize(name.toLowerCase()), index),
  };
}
