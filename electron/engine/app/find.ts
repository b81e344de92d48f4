import type { Plan } from '../../../shared/plan';
import { withinPaths } from '../../../shared/filter';
import type { Depth, Evidence, Found } from '../evidence/evidence';
import { findEvidence, weighed } from '../evidence/find-evidence';
import type { Models } from '../models/models';
import { meaningsBy } from '../plan/compute/likeness';
import { planQuestion, type Question } from '../plan/planner';
import type { Plans, Readings } from '../plan/question';
import type { Searcher } from '../search/searcher';
import { freshly, staleAmong } from '../sync/fresh';
import type { OpenFolder } from './open-folder';

/** An English model's tokenizer keeps some 20,000 ordinary words and names whole, which makes it a dictionary. */
export function readingsOf(
  question: Question,
  { index, englishEmbedder }: Searcher,
  mayCompute = true,
): Promise<Readings> {
  const countTokens = englishEmbedder()?.countTokens;
  const dictionary = countTokens && (async (words: string[]) => (await countTokens(words)).map((count) => count === 1));
  return planQuestion(question, index, {
    dictionary,
    meanings: mayCompute ? meaningsBy(englishEmbedder()) : undefined,
  });
}

function staleIn(evidence: Evidence, { index, sync }: OpenFolder): string[] {
  if (evidence.kind === 'list') return sync.stale(evidence.items.map(({ path }) => path));
  if (evidence.kind === 'report') return sync.stale(evidence.lines.map(({ passage }) => passage.path));
  if (evidence.kind === 'figure') return sync.stale(evidence.paths);
  if (evidence.kind === 'whole') return sync.stale(evidence.passages.map(({ path }) => path));
  const passages = evidence.candidates.flatMap(({ passage, copies }) => [passage, ...copies]);
  return staleAmong(index, sync, passages);
}

function withoutNotes(evidence: Evidence, paths: Set<string>): Evidence {
  const isKept = ({ path }: { path: string }): boolean => !paths.has(path);
  if (evidence.kind === 'list') return { ...evidence, items: evidence.items.filter(isKept) };
  if (evidence.kind === 'figure')
    return { ...evidence, rows: evidence.rows.filter(({ citation }) => isKept(citation)) };
  if (evidence.kind === 'report')
    return { ...evidence, lines: evidence.lines.filter(({ passage }) => isKept(passage)) };
  if (evidence.kind === 'whole') return { ...evidence, passages: evidence.passages.filter(isKept) };
  const candidates = evidence.candidates.flatMap((candidate) => {
    const [passage, ...copies] = [candidate.passage, ...candidate.copies].filter(isKept);
    return passage ? [{ ...candidate, passage, copies }] : [];
  });
  const sides = evidence.sides?.map((side) => ({ ...(withoutNotes(side, paths) as Found), name: side.name }));
  return { ...evidence, candidates, sides };
}

/** Evidence of which nothing comes from a note that has changed since it was read. */
export async function freshEvidence(
  open: OpenFolder,
  models: Pick<Models, 'first'>,
  plans: Plans,
  { within, ...depth }: Depth & { within: string[] },
): Promise<{ plan: Plan; evidence: Evidence; isWhole: boolean }> {
  const { result, stale } = await freshly(
    open.sync,
    () => models.first(() => findEvidence(open.searcher, plans, withinPaths(within), depth)),
    ({ evidence }) => staleIn(evidence, open),
  );
  if (stale.size === 0) return { ...result, isWhole: true };

  // The lines were chosen with those notes in mind, so they are chosen again without.
  const rest = withoutNotes(result.evidence, stale);
  const needsWeighing = depth.weighs && rest.kind === 'passages';
  const evidence = needsWeighing ? await models.first(() => weighed(open.searcher, rest, stale)) : rest;
  return { plan: result.plan, evidence, isWhole: false };
}

/** The readings that rank passages. A question's last reading always does. */
export function searchesAmong(plans: Plans): Plans {
  const [first, ...rest] = plans.filter(({ intent }) => intent === 'look-up' || intent === 'compare');
  return first ? [first, ...rest] : [{ ...plans[0], intent: 'look-up' }];
}

/** Ranks passages for a question, whatever it asks for. */
export async function find(open: OpenFolder, models: Pick<Models, 'first'>, request: Question & Depth): Promise<Found> {
  await open.sync.catchUp();
  const { plans } = await readingsOf(request, open.searcher, false);
  return (await freshEvidence(open, models, searchesAmong(plans), request)).evidence as Found;
}
