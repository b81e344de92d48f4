// Fits the two models behind computed answers, and writes their weights. Events come first, since the readings' values depend on them.
// Usage: npm run fit:figures -- events
//        npm run fit:figures -- readings <folder of the public sets>
import fs from 'node:fs';
import path from 'node:path';
import type { Features } from '../../electron/engine/base/choice';
import { isCounted } from '../../electron/engine/evidence/compute/diary/happened';
import { likeliestOf } from '../../electron/engine/plan/compute/plan-computation';
import { bench, labelledIn, nowFor, unpack } from '../../test/eval/workbench';
import { modelsFolder, setup } from '../../test/support/fetch-models';
import { withFolder } from '../confidence/observe';
import { eventCases } from './events';
import { fitChoices } from './fit-choices';
import { readingCases, type ReadingCase } from './readings';

const PENALTY = { events: 0.3, readings: 0.3 };
const FOLDS = 5;
// Its questions come from a few templates, which would outweigh all the others.
const LIFELOG_STRIDE = 2;

const root = path.join(import.meta.dirname, '../..');
const fixtures = path.join(root, 'test/fixtures');
const env = { ...process.env, FOOTNOTE_DATA: path.join(bench, 'defaults'), FOOTNOTE_MODELS: modelsFolder };
const workers = path.join(root, 'out');

function write(folder: string, weights: Features): void {
  fs.writeFileSync(path.join(root, 'electron/engine', folder, 'weights.json'), `${JSON.stringify(weights, null, 2)}\n`);
}

/** Also prints how lines are judged when their question is left out of the fit. */
async function fitEvents(): Promise<void> {
  const cases = await withFolder(path.join(fixtures, 'logs/notes'), env, workers, (open) => eventCases(open.searcher));
  write('evidence/compute/diary', fitChoices(cases, PENALTY.events));

  const folds = [...new Set(cases.map(({ question }) => question))];
  const foldOf = ({ question }: (typeof cases)[number]): number => folds.indexOf(question) % FOLDS;
  const judged = Array.from({ length: FOLDS }).flatMap((_, fold) => {
    const weights = fitChoices(
      cases.filter((it) => foldOf(it) !== fold),
      PENALTY.events,
    );
    return cases
      .filter((it) => foldOf(it) === fold)
      .map((it) => ({ ...it, isCounted: isCounted(it.options[0], weights) }));
  });
  const kindOf = ({ options: [own] }: (typeof cases)[number]): string =>
    own['allWords'] ? 'with all the words' : 'in other words';
  for (const [kind, all] of Map.groupBy(judged, kindOf)) {
    const shareCounted = (happened: boolean): string => {
      const some = all.filter(({ isRight }) => isRight[0] === happened);
      return `${some.filter(({ isCounted }) => isCounted).length} of ${some.length}`;
    };
    console.log(`Lines ${kind}: counted ${shareCounted(true)} that happened, and ${shareCounted(false)} that did not`);
    for (const { question, line, isRight, isCounted } of all)
      if (isRight[0] !== isCounted) console.error(`  ${question}: ${line}`);
  }
}

/** Also prints how each set is read when it is left out of the fit. The personal set "nurse" is kept out, to report on. */
async function fitReadings(reference: string): Promise<void> {
  const folders = [
    ...['household', 'lifelog'].map((name) => path.join(reference, name)),
    ...[
      'personal/engineer',
      'personal/teacher',
      'logs',
      'plain-logs',
      'ledgers/joiner',
      'ledgers/pharmacist',
      'ledgers/student',
    ].map((name) => path.join(fixtures, name)),
  ];
  const cases: ReadingCase[] = [];
  for (const folder of folders) {
    const name = path.basename(folder);
    const questions = labelledIn(folder).filter((_, i) => name !== 'lifelog' || i % LIFELOG_STRIDE === 0);
    const set = { name, notes: unpack(folder), questions, now: nowFor(folder) };
    cases.push(...(await withFolder(set.notes, env, workers, (open) => readingCases(set, open.searcher))));
  }
  const telling = cases.filter(({ isMiscounted }) => !isMiscounted);
  write('plan/compute', fitChoices(telling, PENALTY.readings));

  for (const [set, own] of Map.groupBy(cases, (it) => it.set)) {
    const weights = fitChoices(
      telling.filter((it) => it.set !== set),
      PENALTY.readings,
    );
    const outcomes = own.map(({ all, values, isRight, labels }) => {
      const [best] = likeliestOf(all, weights);
      const at = all.readings.indexOf(best);
      const isGiven = best !== undefined && values[at] !== undefined;
      const outcome = !isGiven ? 'no figure' : isRight[at + 1] ? 'right' : 'wrong';
      const asks = labels.value === undefined ? 'other questions' : 'figures';
      if (outcome !== (asks === 'figures' ? 'right' : 'no figure') && !(isRight[0] && all.none['listed'] && !isGiven))
        console.error(
          `  ${outcome}${isRight[0] ? '' : ' (a reading was right)'}: ${labels.question}`,
          best ? JSON.stringify([best.subject, best.compute, best.filter, values[at]]) : '',
        );
      return `${asks}, ${outcome}`;
    });
    const counts = [...Map.groupBy(outcomes.sort(), String)].map(([outcome, all]) => `${outcome} ${all.length}`);
    console.log(`${set}: ${counts.join('; ')}`);
  }
}

const [which, reference] = process.argv.slice(2);
await setup();
if (which === 'events') await fitEvents();
else if (which === 'readings' && reference) await fitReadings(reference);
else throw new Error('Usage: npm run fit:figures -- events | readings <folder of the public sets>');
