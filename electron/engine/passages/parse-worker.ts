import fs from 'node:fs';
import type { Method } from '../../../shared/rpc';
import { digest } from '../digest';
import { checkReadable, readDocument } from '../formats/read-document';
import { tagsOf } from '../formats/tags';
import { languageOf } from '../text/language';
import { plain } from '../text/plain';
import { serveThread } from '../thread';
import type { CutOptions } from './cut';
import { aliasesOf, namesOf, passagesOf, shrinkPassage, type IndexedPassage, type Passage } from './passage';

export interface ParsedNote {
  hash: string;
  text: string;
  names: string;
  tags: string[];
  /** How many of its passages are not in English. */
  foreign: number;
  passages: IndexedPassage[];
}

export interface ParseApi {
  /** Gives nothing when the bytes still have `knownHash`. */
  parse: Method<{ file: string; path: string; options: CutOptions; knownHash?: string }, ParsedNote | undefined>;
  shrink: Method<{ names: string; passage: Passage }, IndexedPassage[]>;
}

const LANGUAGE_SAMPLE_CHARS = 4000;

serveThread<ParseApi>({
  parse({ file, path, options, knownHash }) {
    checkReadable(path, fs.statSync(file).size);
    const bytes = fs.readFileSync(file);
    const hash = digest(bytes);
    if (hash === knownHash) return undefined;
    const document = readDocument(path, bytes);
    const { text } = document;
    const passages = passagesOf(path, document, options);
    const foreign = languageOf(plain(text.slice(0, LANGUAGE_SAMPLE_CHARS))) === 'en' ? 0 : passages.length;
    return { hash, text, names: namesOf(path, aliasesOf(document)), tags: tagsOf(document), foreign, passages };
  },
  shrink: ({ names, passage }) => shrinkPassage(names, passage),
});
