import fs from 'node:fs';
import { FootnoteError, isGone, messageOf } from '../../../../shared/errors';
import type { Method } from '../../../../shared/rpc';
import { digest } from '../../base/digest';
import type { Fact } from '../facts/fact';
import { readFacts } from '../facts/read-facts';
import { checkReadable, readDocument } from '../formats/read-document';
import { readTables, type Table } from '../records/read-tables';
import { fileAt } from '../../base/file-names';
import { languageOf } from '../../text/language';
import { plain, searchable } from '../../text/plain';
import { vocabularyOf, type Word } from '../../text/spelling';
import { serveThread } from '../../base/thread';
import type { CutOptions } from './cut';
import { aliasesOf, namesOf, passagesOf, shrinkPassage, type IndexedPassage, type Passage } from './passage';

export interface ParsedNote {
  hash: string;
  text: string;
  names: string;
  facts: Fact[];
  tables: Table[];
  /** How many of its passages are not in English. */
  foreign: number;
  passages: IndexedPassage[];
  /** Its distinct words, which a misspelt one may be corrected to. */
  words: Word[];
}

export interface ParseApi {
  /** Gives nothing when the bytes still have `knownHash`. */
  parse: Method<
    { folder: string; path: string; options: CutOptions; knownHash?: string },
    ParsedNote | undefined,
    void
  >;
  shrink: Method<{ names: string; passage: Passage }, IndexedPassage[]>;
}

const LANGUAGE_SAMPLE_CHARS = 4000;
// A smaller file is done before a word of progress would arrive.
const SLOW_BYTES = 100_000;

function readBytes(folder: string, path: string): Buffer {
  const file = fileAt(folder, path);
  try {
    checkReadable(path, fs.statSync(file).size);
    return fs.readFileSync(file);
  } catch (error) {
    if (error instanceof FootnoteError) throw error;
    throw new FootnoteError(
      isGone(error) ? 'not-found' : 'unavailable',
      `It could not be read, and will be tried again: ${messageOf(error)}`,
    );
  }
}

serveThread<ParseApi>({
  async parse({ folder, path, options, knownHash }, { onProgress }) {
    const bytes = readBytes(folder, path);
    const hash = digest(bytes);
    if (hash === knownHash) return undefined;
    const document = await readDocument(path, bytes, __dirname, onProgress);
    if (bytes.length > SLOW_BYTES) onProgress();
    const { text } = document;
    const stated = readFacts(path, document);
    const passages = passagesOf(path, document, options, stated);
    const foreign = languageOf(plain(text.slice(0, LANGUAGE_SAMPLE_CHARS))) === 'en' ? 0 : passages.length;
    const names = namesOf(path, aliasesOf(document));
    const words = vocabularyOf(`${names} ${searchable(text)}`);
    const tables = readTables(path, document, passages);
    return { hash, text, names, facts: stated.facts, tables, foreign, passages, words };
  },
  shrink: ({ names, passage }) => shrinkPassage(names, passage),
});
