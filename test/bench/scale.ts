import fs from 'node:fs';
import { mean } from '../../electron/engine/app/evaluation/metrics';
import { contentTerms } from '../../electron/engine/text/language';
import { printRow } from '../eval/workbench';
import { query } from '../support/index-file';
import { grownLibrary, realLibrary, realQuestions } from './libraries';
import { apart, shown, times } from './measure';

// Orama keeps everything on the heap, which a million passages overflow.
const ORAMA_UP_TO = 100_000;

/** Questions made of nothing but the library's commonest words. */
function commonQuestions(real, count) {
  const all = query(real, 'SELECT text FROM passages').flatMap(
    ({ text }) => text.toLowerCase().match(/[a-z]{4,}/g) ?? [],
  );
  const commonest = [...Map.groupBy(all, String)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([word]) => word)
    .filter((word) => contentTerms(word).length > 0);
  return Array.from(
    { length: count },
    (_, i) => `What about the ${[1, 7, 11, 17].map((step, at) => commonest[(i * step + at * 10) % 40]).join(' and ')}?`,
  );
}

export const recallOf = (ours, exact) =>
  mean(exact.results.map((ids, i) => mean(ids.map((id) => Number(ours.results[i].includes(id))))));

async function compareVectors(label, library, asked) {
  const [ours, exact] = [
    await apart('searchers', 'ourVectors', library, asked),
    await apart('searchers', 'vec', library, asked),
  ];
  printRow([
    `Vector search, ${label}`,
    `${shown(ours.ms)}, recall@10 ${recallOf(ours, exact).toFixed(3)}`,
    `sqlite-vec ${shown(exact.ms)}`,
    times(exact.ms / ours.ms),
  ]);
}

/** The tuning of the search's effort keeps clear of these questions. */
export const REPORTED_QUESTIONS = 110;

export async function scale({ reference, sizes }) {
  const real = await realLibrary(reference);
  const asked = await apart('searchers', 'withVectors', realQuestions(reference, REPORTED_QUESTIONS));
  const common = await apart('searchers', 'withVectors', commonQuestions(real, 50));
  await compareVectors(
    `${query(real, 'SELECT count(*) AS n FROM vectors')[0].n.toLocaleString('en')} real`,
    real,
    asked,
  );
  for (const size of sizes) {
    const library = await grownLibrary(real, size);
    const label = `${size.toLocaleString('en')} synthetic`;
    printRow([
      `Reading the notes and clustering, ${label}`,
      `${shown(library.reading)} and ${shown(library.clustering)}`,
      '',
      '',
    ]);
    await compareVectors(label, library, asked);
    const some = asked.slice(0, 50);
    const ours = await apart('searchers', 'ourSearch', library, some);
    const peer = size <= ORAMA_UP_TO && (await apart('searchers', 'orama', library, some));
    printRow([
      `Whole search, ${label}`,
      shown(ours.ms),
      peer ? `Orama ${shown(peer.ms)}` : '',
      peer ? times(peer.ms / ours.ms) : '',
    ]);
    printRow([
      '... with only the commonest words',
      shown((await apart('searchers', 'ourSearch', library, common)).ms),
      '',
      '',
    ]);
    const half = fs.readdirSync(library.folder).filter((_, i) => i % 2 === 0);
    printRow([
      '... within half of the folders',
      shown((await apart('searchers', 'ourSearch', library, some, half)).ms),
      '',
      '',
    ]);
  }
}
