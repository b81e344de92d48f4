import type { Method } from '../../../../shared/rpc';
import type { ScannedPage } from '../../../../shared/scan';
import { digest } from '../../base/digest';
import { datesIn } from '../facts/dates';
import type { Fact } from '../facts/fact';
import { readFacts } from '../facts/read-facts';
import { readBytes } from '../formats/read-bytes';
import { readDocument } from '../formats/read-document';
import { readTables, type Table } from '../records/read-tables';
import { languageOf } from '../../text/language';
import { plain, searchable } from '../../text/plain';
import { vocabularyOf, type Word } from '../../text/spelling';
import { withWordParts } from '../../text/terms';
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
  isScannable?: boolean;
}

interface ParseJob {
  folder: string;
  path: string;
  options: CutOptions;
  knownHash?: string;
  /** What OCR read in the file when its bytes had this hash. */
  scan?: { hash: string; pages: ScannedPage[] };
}

export interface ParseApi {
  /** Gives nothing when the bytes still have `knownHash`. */
  parse: Method<ParseJob, ParsedNote | undefined, void>;
  shrink: Method<{ names: string; passage: Passage }, IndexedPassage[]>;
}

const LANGUAGE_SAMPLE_CHARS = 4000;
// A smaller file is done before a word of progress would arrive.
const SLOW_BYTES = 100_000;

serveThread<ParseApi>({
  async parse({ folder, path, options, knownHash, scan }, { onProgress }) {
    const bytes = readBytes(folder, path);
    const hash = digest(bytes);
    if (hash === knownHash) return undefined;
    const scanned = scan?.hash === hash ? scan.pages : [];
    const document = await readDocument(bytes, { file: path, buildFolder: __dirname, scanned, onProgress });
    if (bytes.length > SLOW_BYTES) onProgress();
    const { text, isScannable } = document;
    const stated = readFacts(path, document);
    const passages = passagesOf(path, document, options, stated);
    const foreign = languageOf(plain(text.slice(0, LANGUAGE_SAMPLE_CHARS))) === 'en' ? 0 : passages.length;
    const names = namesOf(path, aliasesOf(document));
    const words = vocabularyOf(`${names} ${withWordParts(searchable(text))}`);
    const tables = readTables(path, document, passages);
    return {
      hash,
      text,
      names,
      facts: [...stated.facts, ...datesIn(path, passages)],
      tables,
      foreign,
      passages,
      words,
      isScannable,
    };
  },
  shrink: ({ names, passage }) => shrinkPassage(names, passage),
});
