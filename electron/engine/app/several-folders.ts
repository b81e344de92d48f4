import type { Hit } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import { folderName } from '../../../shared/note-name';
import { candidatesIn } from '../answer/several-folders';
import { isWithin } from '../base/real-paths';
import type { Models } from '../models/models';
import { hitsOf, type Candidate } from '../search/candidate';
import { find } from './find';
import type { OpenFolder } from './open-folder';
import type { OpenFolders } from './open-folders';

export type AskedFolders = [OpenFolder, ...OpenFolder[]];

interface Scope {
  folder: string;
  also?: string[];
}

/** Does the work on all the folders of a question. One inside another is left to that one, or its notes would count twice. */
export function withFolders<T>(
  folders: OpenFolders,
  { folder, also = [] }: Scope,
  work: (opened: AskedFolders) => Promise<T>,
): Promise<T> {
  const named = [...new Set([folder, ...also])];
  for (const each of named) folders.get(each);
  const outermost = named.filter((inner) => !named.some((outer) => outer !== inner && isWithin(outer, inner)));
  const open = ([next, ...rest]: string[], opened: OpenFolder[]): Promise<T> =>
    next === undefined ? work(opened as AskedFolders) : folders.with(next, (it) => open(rest, [...opened, it]));
  return open(outermost, []);
}

/** What hits and citations carry as their `folder`. */
export const labelOf = ({ sync }: OpenFolder, { also }: Scope): string | undefined =>
  also?.length ? sync.folder : undefined;

/** What limits searches, under the folder's name where there are several. */
export function noticesOf(opened: AskedFolders): string[] {
  if (opened.length === 1) return opened[0].notices();
  return opened.flatMap((open) => open.notices().map((notice) => `${folderName(open.sync.folder)}: ${notice}`));
}

/** A score is a share of its own folder's best. Only a model's judgement means the same in every folder. */
function byMatch(a: Candidate, b: Candidate): number {
  const areJudged = a.relevance !== undefined && b.relevance !== undefined;
  return (
    (areJudged ? (b.relevance ?? 0) - (a.relevance ?? 0) : (b.similarity ?? 0) - (a.similarity ?? 0)) ||
    b.score - a.score
  );
}

/** The folders' hits in one list, in which each folder's keep their order and no score rises. */
export async function searchAll(
  opened: AskedFolders,
  models: Pick<Models, 'first'>,
  params: Params<'search'>,
): Promise<Hit[]> {
  const found = await Promise.all(opened.map((open) => find(open, models, params)));
  const queues = opened.map((open, i) => candidatesIn(labelOf(open, params), found[i]?.candidates ?? []));
  if (queues.length === 1) return hitsOf(queues.flat(), params.limit);

  const ranked: Candidate[] = [];
  while (ranked.length < params.limit) {
    const [best] = queues.flatMap((queue) => queue[0] ?? []).sort(byMatch);
    if (!best) break;
    queues.find(([head]) => head === best)?.shift();
    ranked.push({ ...best, score: Math.min(best.score, ranked.at(-1)?.score ?? Infinity) });
  }
  return hitsOf(ranked, params.limit);
}
