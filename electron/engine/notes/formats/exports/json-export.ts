import { FootnoteError } from '../../../../../shared/errors';
import { decode } from '../decode';
import type { Document } from '../document';
import { documentOf } from '../entries';
import { dayOne } from './day-one';
import { excalidraw } from './excalidraw';
import { googleKeep } from './google-keep';
import { roam } from './roam';
import { telegram } from './telegram';

/** Each schema accepts one program's JSON, and turns it into entries. */
const EXPORTS = [dayOne, googleKeep, roam, telegram, excalidraw];

export function read(bytes: Uint8Array): Document {
  const json: unknown = JSON.parse(decode(bytes));
  for (const schema of EXPORTS) {
    const { data: entries } = schema.safeParse(json);
    if (entries) return documentOf(entries);
  }
  throw new FootnoteError('unsupported', 'Of JSON, only that of Day One, Keep, Roam, Telegram and Excalidraw is read.');
}
