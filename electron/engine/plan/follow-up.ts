// A follow-up edits the Plan of the question before it.
import { allOf, conditionsIn, isEverything, partsOf, type Filter } from '../../../shared/filter';
import type { Plan } from '../../../shared/plan';
import type { FollowUpKind } from '../text/language-file';
import { termOf } from '../text/terms';
import { isAskingWord } from './lexicon';
import { readNotes, withNamedTimes } from './list/notes';
import { readTasks } from './list/tasks';
import { planLookUp, whenOf } from './look-up';
import { nameSiblings } from './note-names';
import { orElse, type Plans } from './question';
import type { Setting } from './setting';
import { planSummary } from './summarise';
import { anyHas, has, textOf, without, type Token } from './tokens';
import { isContent, readWording, type Wording } from './wording';

/** A question that has been answered. */
export interface Turn {
  plan: Plan;
  /** The question in words that stand alone. */
  question: string;
  answer: string;
}

// The less a question says itself, the more the conversation counts.
const WEIGHTS = { fewWords: 0.9, moreWords: 0.5 };
const FEW_WORDS = 2;

const earlierOf = ({ question, answer }: Turn): string => `${question} ${answer}`.trim();

/** A look-up that stands alone. The conversation can still lift a passage that matches both. */
export function afterTurn(plan: Plan, previous: Turn): Plan {
  return { ...plan, conversation: { asked: plan.subject, earlier: earlierOf(previous), weight: 0 } };
}

/** "How much did it cost?" asks for more on the same subject. */
export function continued(wording: Wording, previous: Turn, setting: Setting): Plan {
  const plan = planLookUp(wording, setting, anyHas(wording.tokens, 'now'));
  const ownWords = wording.tokens.filter((token) => isContent(token, wording.lexicon));
  const weight = ownWords.length <= FEW_WORDS ? WEIGHTS.fewWords : WEIGHTS.moreWords;
  return {
    ...plan,
    subject: `${previous.question} ${plan.subject}`.trim(),
    isAboutSelf: plan.isAboutSelf || previous.plan.isAboutSelf,
    when: plan.when ?? previous.plan.when,
    conversation: { asked: plan.subject, earlier: earlierOf(previous), weight },
  };
}

/** Conditions of one sort take each other's place: "and the done ones" is no longer about the open ones. */
function sortOf(filter: Filter): string {
  const [first] = conditionsIn(filter);
  if (!first) return '';
  if (first.kind === 'days' || ('days' in first && first.days) || first.kind === 'task-day') return 'days';
  return first.kind === 'property' ? `property ${first.key}` : first.kind;
}

function withConditions(filter: Filter, added: Filter, kind: FollowUpKind): Filter {
  const parts = partsOf(filter);
  const sorts = partsOf(added).map(sortOf);
  // Nothing is both open and done, so a state is replaced even where the list is only narrowed.
  const isReplaced = (part: Filter, i: number): boolean =>
    sorts.includes(sortOf(part)) && (sortOf(part) === 'task' || (kind !== 'narrows' && (i > 0 || parts.length === 1)));
  return allOf(...parts.filter((part, i) => !isReplaced(part, i)), added);
}

function editList(kind: FollowUpKind, wording: Wording, { plan }: Turn, setting: Setting): Plan | undefined {
  const named = { ...wording, tokens: withNamedTimes(wording.tokens) };
  if (plan.listOf === 'tasks') {
    const { filter, unmatched, matched } = readTasks(named, setting);
    if (isEverything(filter) || unmatched.length > matched) return undefined;
    return { ...plan, filter: withConditions(plan.filter, filter, kind), unmatched };
  }
  const [collection = allOf(), ...conditions] = partsOf(plan.filter);
  const added = readNotes(named, setting, [], collection);
  if (added && !isEverything(added)) return { ...plan, filter: withConditions(plan.filter, added, kind) };
  // "And films?" asks the same of another collection.
  const other = kind === 'narrows' ? undefined : readNotes(named, setting);
  return other && !isEverything(other) ? { ...plan, filter: allOf(other, ...conditions) } : undefined;
}

/** What is now asked for, without "what about" and without what is turned down: "no, not Tom's, Anna's". */
function newWordsOf(wording: Wording): { wanted: Token[]; refused: Token[] } {
  const { tokens, lexicon } = wording;
  const own = tokens.filter(
    (token) =>
      isContent(token, lexicon) && !has(token, 'negation') && !isAskingWord(token, lexicon, 'swaps', 'corrects'),
  );
  const lastClause = tokens.at(-1)?.clause;
  const isRefused = ({ clause }: Token): boolean =>
    clause !== lastClause &&
    anyHas(
      tokens.filter((token) => token.clause === clause),
      'negation',
    );
  return { wanted: own.filter((token) => !isRefused(token)), refused: own.filter(isRefused) };
}

/** The old question with the new words in the place of those that they replace. The notes tell which those are. */
function swapWords(old: Wording, wording: Wording, { index }: Setting): string {
  const { wanted, refused } = newWordsOf(wording);
  const present = wanted.map(({ word }) => termOf(word)).filter((term) => index.keywords.isInAnyNote(term));
  const oldWords = old.tokens.filter((token) => isContent(token, old.lexicon));
  // Luc gives way to Anouk, whose note lies beside his. Failing that, a word goes if no passage has it with the new ones.
  const siblings = oldWords.filter(({ word }) => wanted.some((token) => nameSiblings(word, token.word, index)));
  const strangers = oldWords.filter(({ word }) => {
    const term = termOf(word);
    return (
      present.length > 0 &&
      index.keywords.isInAnyNote(term) &&
      !present.some((other) => index.keywords.areTogether([term, other]))
    );
  });
  const turnedDown = oldWords.filter(({ word }) => refused.some((token) => token.word === word));
  const replaced = [...new Set([...turnedDown, ...(siblings.length > 0 ? siblings : strangers.slice(-1))])];
  const added = wanted.length > 0 ? textOf(wording.text, wanted) : '';
  const at = Math.min(old.text.replace(/\W+$/u, '').length, ...replaced.map(({ start }) => start));
  const after = replaced.map(({ start, end }) => ({ start: start - at, end: end - at }));
  return `${old.text.slice(0, at)} ${added} ${without(old.text.slice(at), after)}`.replace(/ +/g, ' ').trim();
}

function editLookUp(wording: Wording, previous: Turn, setting: Setting): Plan {
  const old = readWording(previous.question, setting);
  const dated = wording.tokens.find(({ time }) => time);
  const oldTimes = dated ? old.tokens.filter(({ time }) => time) : [];
  const undated = readWording(without(old.text, oldTimes), setting, old.lexicon);
  const isLatest = previous.plan.newest === 'asked' && !dated;
  const plan = planLookUp(readWording(swapWords(undated, wording, setting), setting, old.lexicon), setting, isLatest);
  return {
    ...plan,
    filter: previous.plan.intent === 'look-up' ? allOf(previous.plan.filter, setting.typed) : setting.typed,
    when: dated ? whenOf(dated, setting).when : (plan.when ?? previous.plan.when),
    newest: dated ? undefined : plan.newest,
    conversation: { asked: plan.subject, earlier: previous.question, rejected: previous.answer, weight: 0 },
  };
}

/** "Same for November", "only the overdue ones", "no, the other car". */
export function edited(kind: FollowUpKind, wording: Wording, previous: Turn, setting: Setting): Plans {
  const lookUp = editLookUp(wording, previous, setting);
  const { intent } = previous.plan;
  if (intent === 'list') return orElse(editList(kind, wording, previous, setting), lookUp);
  if (intent === 'summarise') {
    const { wanted } = newWordsOf(wording);
    const tokens = wording.tokens.filter((token) => token.time || wanted.includes(token));
    return orElse(planSummary({ ...wording, tokens }, setting), lookUp);
  }
  return [lookUp];
}
