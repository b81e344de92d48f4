import type { Embedder } from '../models/models';
import type { Parser } from '../passages/parser';
import { embeddedText } from '../passages/passage';
import type { NoteIndex } from '../store/note-index';

// About a tenth of a second on a laptop: the longest that a question waits, and the most that a crash loses.
const BATCH_PASSAGES = 12;

/** Embeds the next few passages that lack a vector, and tells how many it embedded. */
export async function embedBatch(index: NoteIndex, embedder: Embedder, parser: Parser): Promise<number> {
  const waiting = index.passages.unembedded(BATCH_PASSAGES);
  const batch = [...new Map(waiting.map((passage) => [passage.hash, passage])).values()];
  const vectors = await embedder.embedPassages(batch.map(embeddedText));
  const writes: (() => void)[] = [];
  for (const [i, { id, noteId, names, hash, ...passage }] of batch.entries()) {
    const vector = vectors[i];
    if (vector) {
      writes.push(() => index.vectors.put(embedder.fingerprint, hash, vector));
      continue;
    }
    // Only the tokenizer knows that a passage overflows. Asking it here keeps cutting free of any model.
    const pieces = await parser.call('shrink', { names, passage });
    writes.push(() => {
      index.passages.remove(id);
      index.passages.add(noteId, pieces);
    });
  }
  index.write(() => writes.forEach((write) => write()));
  return vectors.filter(Boolean).length;
}
