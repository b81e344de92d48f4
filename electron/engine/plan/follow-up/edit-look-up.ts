import { allOf } from '../../../../shared/filter';
import type { Plan } from '../../../../shared/plan';
import type { NoteIndex } from '../../store/note-index';
import type { FollowUpKind } from '../../text/language-file';
import { termOf } from '../../text/terms';
import { isAskingWord } from '../lexicon';
import { planLookUp, whenOf } from '../look-up';
import { likenessAsNames } from '../note-names';
import type { Setting } from '../setting';
import { has, textOf, without, type Token } from '../tokens';
import { isContent, readWording, type Wording } from '../wording';
import { earlierOf, WEIGHTS, type Turn } from './turn';

/** What is now asked for, without "what about" and without what is turned down: "no, not Tom's, Anna's". */
export function newWordsOf({ tokens, lexicon }: Wording): Token[] {
  const isOwn = (token: Token): boolean =>
    isContent(token, lexicon) && !has(token, 'negation') && !isAskingWord(token, lexicon, 'swaps', 'corrects');
  const opensWithNo = (clause: number): boolean =>
    has(
      tokens.find((token) => token.clause === clause),
      'negation',
    );
  const isRefused = ({ clause }: Token): boolean => clause !== tokens.at(-1)?.clause && opensWithNo(clause);
  return tokens.filter((token) => isOwn(token) && !isRefused(token));
}

/** The words of the old question that the new ones take the place of. The notes tell which those are. */
function replacedWords(kind: FollowUpKind, old: Wording, wanted: Token[], index: NoteIndex): Token[] {
  const oldWords = old.tokens.filter((token) => isContent(token, old.lexicon));
  // Luc gives way to Anouk, whose note lies beside his.
  const likeness = oldWords.map(({ word }) =>
    Math.max(0, ...wanted.map((token) => likenessAsNames(word, token.word, index))),
  );
  const siblings = oldWords.filter((_, i) => likeness[i] === 2);
  if (siblings.length > 0 || kind !== 'swaps') return siblings;
  const otherNames = oldWords.filter((_, i) => likeness[i] === 1);
  if (otherNames.length > 0) return otherNames.slice(-1);
  // Failing that, the last word goes that no passage has together with the new ones.
  const inNotes = (tokens: Token[]): string[] =>
    tokens.map(({ word }) => termOf(word)).filter((term) => index.keywords.isInAnyNote(term));
  const newTerms = inNotes(wanted);
  const isStranger = (token: Token): boolean =>
    inNotes([token]).some((term) => !newTerms.some((other) => index.keywords.areTogether([term, other])));
  return newTerms.length > 0 ? oldWords.filter(isStranger).slice(-1) : [];
}

/** The question with words in the place of others, or at its end if they replace none. */
function withWords(question: string, replaced: Token[], words: string): string {
  const at = replaced[0]?.start ?? question.replace(/[?.!\s]+$/, '').length;
  const later = replaced.map(({ start, end }) => ({ start: start - at, end: end - at }));
  return [question.slice(0, at).trim(), words, without(question.slice(at), later)].filter(Boolean).join(' ');
}

/** The last question again, with another subject or period, or put right. */
export function editLookUp(kind: FollowUpKind, wording: Wording, previous: Turn, setting: Setting): Plan {
  const dated = wording.tokens.find(({ time }) => time);
  const asked = readWording(previous.question, setting);
  const oldTimes = dated ? asked.tokens.filter(({ time }) => time) : [];
  const old = readWording(without(asked.text, oldTimes), setting, asked.lexicon);

  const wanted = newWordsOf(wording);
  const replaced = replacedWords(kind, old, wanted, setting.index);
  const rest = wording.tokens.filter(({ start, time }) => !time && start >= (wanted[0]?.start ?? Infinity));
  const added = replaced.length > 0 ? textOf(wording.text, wanted) : rest.map(({ text }) => text).join(' ');
  const restated = readWording(withWords(old.text, replaced, added), setting, old.lexicon);
  const plan = planLookUp(restated, setting, previous.plan.newest === 'asked' && !dated);

  // "No, the other one" wants what lies near the last answer, and not that answer again.
  const wantsNeighbour = kind === 'corrects' && replaced.length === 0 && !dated;
  const conversation = wantsNeighbour
    ? {
        asked: added || plan.subject,
        earlier: earlierOf(previous),
        rejected: previous.answer,
        weight: added ? WEIGHTS.fewWords : 0,
      }
    : { asked: (replaced.length === 0 && added) || plan.subject, earlier: previous.question, weight: 0 };
  return {
    ...plan,
    filter: previous.plan.intent === 'look-up' ? allOf(previous.plan.filter, setting.typed) : setting.typed,
    when: dated ? whenOf(dated, setting).when : (plan.when ?? previous.plan.when),
    newest: dated ? undefined : plan.newest,
    conversation,
  };
}
