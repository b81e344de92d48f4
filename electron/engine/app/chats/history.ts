import type { Answer, Citation, Hit } from '../../../../shared/answer';
import { BLOCK_REFERENCE } from '../../../../shared/bookkeeping';
import type { ChatAnswer } from '../../../../shared/chat';
import type { Message } from '../../../../shared/contract/questions';
import { memoise } from '../../base/memoise';
import { targetOf } from '../../store/link-targets';
import { blockKey } from '../../notes/facts/links';
import type { OpenFolder } from '../open-folder';
import type { Version } from '../../store/turn-store';
import { presenceTest } from './scope';

/** Gives a test of whether an answer may hold words of a note that is excluded now. */
function exclusionTest(opened: OpenFolder): (drawnOn: (Hit | Citation)[]) => boolean {
  const isIgnored = opened.sync.ignoreRules();
  const isThere = presenceTest(opened);
  const { moves } = opened.index;

  // The index never sees a note move into an excluded folder, so one that has vanished counts as excluded.
  function isExcluded(path: string): boolean {
    const isNamedByRule = [path, ...moves.destinations(path)].some((it) => isIgnored(it, false));
    return isNamedByRule || !isThere(moves.follow(path));
  }

  // A Logseq block reference brings in words of another note. An excluded note's blocks are no longer in the index.
  function refersToExcluded(text: string): boolean {
    return Array.from(text.matchAll(BLOCK_REFERENCE)).some(([, id = '']) => {
      const block = targetOf(opened.index, blockKey(id));
      return !block || isExcluded(block.path);
    });
  }

  return (drawnOn) => {
    const paths = [...new Set(drawnOn.map(({ path }) => path))];
    return paths.some(isExcluded) || drawnOn.some((it) => 'text' in it && refersToExcluded(it.text));
  };
}

/** A model may repeat any source that it was given, whether or not it cites it. */
function drawnOnByFolder({ sources, sentences }: Answer, own: string): Map<string, (Hit | Citation)[]> {
  return Map.groupBy([...sources, ...sentences.flatMap(({ citations }) => citations)], ({ folder }) => folder ?? own);
}

/** The folders whose words the conversation may hold. A model may have repeated those of any turn before its own. */
export function foldersBehind(history: Version[], versions: Version[], own: string): string[] {
  const ids = new Set(history.map(({ id }) => id));
  for (const version of versions.toReversed()) if (ids.has(version.id)) version.history.forEach((id) => ids.add(id));
  return versions
    .filter(({ id }) => ids.has(id))
    .flatMap(({ answer }) => [...drawnOnByFolder(answer, own).keys(), ...Object.keys(answer.plans ?? {})]);
}

/** The conversation before a turn as it is on show, without the turns that drew on a note that is excluded now. */
export function historyBefore(turnId: string, versions: Version[], own: string, open: OpenFolder[]): Version[] {
  const position = versions.find((version) => version.turnId === turnId)?.position ?? Infinity;
  const earlier = versions.filter((version) => version.position < position);
  if (earlier.length === 0) return [];

  const testOf = memoise((folder: string) => {
    const opened = open.find(({ sync }) => sync.folder === folder);
    // All of a folder that was forgotten counts as excluded.
    return opened ? exclusionTest(opened) : () => true;
  });
  const drewOnExcluded = (answer: Answer): boolean =>
    [...drawnOnByFolder(answer, own)].some(([folder, drawnOn]) => testOf(folder)(drawnOn));
  const barred = new Set<number>();
  for (const { id, answer, history } of earlier) {
    const couldRepeat = answer.mode === 'model' && history.some((other) => barred.has(other));
    if (couldRepeat || drewOnExcluded(answer)) barred.add(id);
  }
  return earlier.filter(({ id, isShown }) => isShown && !barred.has(id)).sort((a, b) => a.position - b.position);
}

export function messagesOf({ question, answer }: Version): Message[] {
  // Without its numbers, which mean other sources in the next prompt.
  const said = answer.sentences.map(({ lead, text }) => lead + text).join('');
  // Where the user changed what was searched for, that is what was answered and what a follow-up means.
  const { plan, plans, isPlanEdited }: ChatAnswer = answer;
  const subject = isPlanEdited && plan?.intent === 'look-up' ? plan.subject : '';
  return [
    { role: 'user', text: subject || question, plan, plans },
    { role: 'assistant', text: said || answer.text },
  ];
}
