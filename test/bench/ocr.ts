// Measures how well and how fast pictures with text are told from those without, and how fast they are read.
// Usage: npm run script -- test/bench/ocr.ts <folder of pictures without text> <folder of pictures and scans with text>
import fs from 'node:fs';
import path from 'node:path';
import { createThread } from '../../electron/engine/base/thread';
import { mayBeScanned } from '../../shared/formats';

const thread = createThread(path.join(import.meta.dirname, '../../out/ocr-worker.cjs'));
const busy = new Int32Array(new SharedArrayBuffer(4));

async function readPages(folder, name) {
  const results = [];
  const { pages } = await thread.call('open', { folder, path: name });
  for (let page = 1; page <= pages; page++) {
    const began = performance.now();
    const paragraphs = await thread.call('read', { page, languageFiles: [], busy });
    const seconds = (performance.now() - began) / 1000;
    const words = paragraphs?.flat(2).map(({ text }) => text);
    results.push({ seconds, words });
    if (process.env.VERBOSE) console.error(name, seconds.toFixed(2), words?.join(' ').slice(0, 200) ?? '-');
  }
  return results;
}

for (const folder of process.argv.slice(2)) {
  const pages = [];
  for (const name of fs.readdirSync(folder).filter(mayBeScanned)) pages.push(...(await readPages(folder, name)));
  const seconds = pages.reduce((sum, page) => sum + page.seconds, 0);
  const taken = pages.filter(({ words }) => words);
  const indexed = taken.filter(({ words }) => words.length > 0);
  const words = indexed.reduce((sum, page) => sum + page.words.length, 0);
  console.log(
    `${path.basename(folder)}: ${pages.length} pages, ${taken.length} given to Tesseract, ${indexed.length} indexed with ${words} words, ` +
      `${(seconds / pages.length).toFixed(2)} s a page`,
  );
}
await thread.stop();
