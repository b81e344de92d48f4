import { printRow } from '../eval/workbench';
import { grownLibrary, realLibrary, realQuestions } from './libraries';
import { apart, shown } from './measure';
import { recallOf, REPORTED_QUESTIONS } from './scale';

const CODES = [125, 150, 175, 200, 225, 250, 300];
const RESCORED = [0.25, 0.5, 0.75];
const QUESTIONS = 210;
const WANTED_RECALL = 0.98;

/** Finds how much a vector search has to read: the fewest codes, which take most of its time, that are enough at every size. */
export async function effort({ reference, sizes }) {
  const libraries = [await realLibrary(reference)];
  for (const size of sizes) libraries.push(await grownLibrary(libraries[0], size));
  const asked = await apart('searchers', 'withVectors', realQuestions(reference, QUESTIONS, REPORTED_QUESTIONS));

  const trials = CODES.flatMap((codes) => RESCORED.map((rescored) => ({ codes, rescored, recalls: [], ms: 0 })));
  for (const library of libraries) {
    const exact = await apart('searchers', 'vec', library, asked);
    for (const trial of trials) {
      const ours = await apart('searchers', 'ourVectors', library, asked, trial, 1);
      trial.recalls.push(recallOf(ours, exact));
      trial.ms = ours.ms;
    }
  }

  const best = trials.find(({ recalls }) => Math.min(...recalls) >= WANTED_RECALL);
  for (const trial of trials) {
    printRow([
      `Effort of ${trial.codes} codes and ${trial.rescored} rescored`,
      shown(trial.ms),
      `Recall@10 ${trial.recalls.map((recall) => recall.toFixed(3)).join(', ')}`,
      trial === best ? 'The best' : '',
    ]);
  }
}
