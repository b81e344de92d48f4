import fs from 'node:fs';
import type { Method } from '../../../shared/rpc';
import { digest } from '../digest';
import { checkReadable, readDocument } from '../formats/read-document';
import { serveThread } from '../thread';
import type { CutOptions } from './cut';
import { passagesOf, shrinkPassage, type IndexedPassage, type Passage } from './passage';

export interface ParsedNote {
  hash: string;
  text: string;
  passages: IndexedPassage[];
}

export interface ParseApi {
  /** Gives nothing when the bytes still have `knownHash`. */
  parse: Method<{ file: string; path: string; options: CutOptions; knownHash?: string }, ParsedNote | undefined>;
  shrink: Method<{ path: string; passage: Passage }, IndexedPassage[]>;
}

serveThread<ParseApi>({
  parse({ file, path, options, knownHash }) {
    checkReadable(path, fs.statSync(file).size);
    const bytes = fs.readFileSync(file);
    const hash = digest(bytes);
    if (hash === knownHash) return undefined;
    const document = readDocument(path, bytes);
    return { hash, text: document.text, passages: passagesOf(path, document, options) };
  },
  shrink: ({ path, passage }) => shrinkPassage(path, passage),
});
