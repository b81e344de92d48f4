// Puts together what was made from each folder's own index, so that every source says which folder it is from.
import type { Answer, Citation, Hit } from '../../../shared/answer';
import type { Findings } from '../evidence/across-folders';
import type { Candidate } from '../search/candidate';
import { contentOf } from './outcome';
import { toSources, type Source } from './source';

export function candidatesIn(folder: string | undefined, candidates: Candidate[]): Candidate[] {
  if (folder === undefined) return candidates;
  return candidates.map((it) => ({
    ...it,
    passage: { ...it.passage, folder },
    copies: it.copies.map((copy) => ({ ...copy, folder })),
  }));
}

export function hitIn<T extends Hit>(folder: string | undefined, hit: T): T {
  return { ...hit, folder, line: hit.line && { ...hit.line, folder } };
}

/** The first of each list, then the second of each, and so on. */
export function inTurns<T>(lists: T[][]): T[] {
  const longest = Math.max(0, ...lists.map((list) => list.length));
  return Array.from({ length: longest }, (_, i) => lists.flatMap((list) => list.slice(i, i + 1))).flat();
}

/** Takes candidates from `candidatesIn`, and numbers their sources in that order. */
export function sourcesAcross(findings: Findings, candidates: Candidate[]): Source[] {
  const sources = findings.flatMap(({ folder, index }) =>
    toSources(
      candidates.filter(({ passage }) => passage.folder === folder),
      index,
    ),
  );
  const rankOf = ({ folder, path, start, end }: Source): number =>
    candidates.findIndex(
      ({ passage: it }) => it.folder === folder && it.path === path && it.start >= start && it.end <= end,
    );
  return sources.sort((a, b) => rankOf(a) - rankOf(b)).map((source, i) => ({ ...source, n: i + 1 }));
}

/** The sentences of several answers in a row, with their sources numbered on. `gap` stands between two of them. */
export function joined(
  parts: { folder?: string; answer: Partial<Answer> }[],
  gap: string,
): ReturnType<typeof contentOf> {
  const all: Pick<Answer, 'sentences' | 'sources'> = { sentences: [], sources: [] };
  for (const {
    folder,
    answer: { sentences = [], sources = [] },
  } of parts) {
    const before = all.sources.length;
    const moved = <T extends Citation | Answer['sources'][number]>(it: T): T => ({
      ...it,
      folder: folder ?? it.folder,
      n: it.n + before,
    });
    const opening = all.sentences.length > 0 ? gap : '';
    all.sources.push(...sources.map(moved));
    all.sentences.push(
      ...sentences.map((it, i) => ({
        ...it,
        lead: (i === 0 ? opening : '') + it.lead,
        citations: it.citations.map(moved),
      })),
    );
  }
  return contentOf(all.sentences, all.sources);
}
