import type { Plan } from '../../../shared/plan';
import { isAskingWord } from './lexicon';
import { planLookUp } from './look-up';
import { notesNamedIn } from './note-names';
import type { Setting } from './setting';
import { anyHas, has, runsOf, textOf, TIME, type Token } from './tokens';
import { isContent, readWording, type Wording } from './wording';

const MAX_SIDES = 4;
// The surest sign of where the sides part comes first.
const JOINTS = ['versus', 'than', 'or', 'and'] as const;

const isCapitalised = ({ text }: Token): boolean => /^\p{Lu}/u.test(text);

/** The stretches of words that could each be one of the things compared. */
function thingsIn({ text, tokens, lexicon }: Wording, { index }: Setting): Token[][] {
  const isOwnWord = (token: Token): boolean =>
    token.word === TIME || !(isAskingWord(token, lexicon, 'compare') || has(token, 'compare', 'asksAmount', ...JOINTS));
  // A note's name is one thing, whatever words it holds.
  const isName = (stretch: Token[]): boolean =>
    stretch.length > 1 && stretch.some(isOwnWord) && !anyHas(stretch, 'versus', 'than');
  const names = notesNamedIn(text, tokens, index, isName).map((note) => note.tokens);
  // In "did Cobra or Red Rum crop better", the name ends where its capitals do. A time is a thing of its own too.
  const sortOf = (token: Token): string => (token.word === TIME ? TIME : String(isCapitalised(token)));
  const others = tokens.filter((token) => isOwnWord(token) && !names.flat().includes(token));
  const runs = [...Map.groupBy(others, sortOf).values()].flatMap((ofSort) =>
    runsOf(tokens, (token) => ofSort.includes(token)),
  );
  return [...names, ...runs].sort((a, b) => (a[0]?.start ?? 0) - (b[0]?.start ?? 0));
}

function sidesOf(wording: Wording, setting: Setting): Token[][] {
  const { tokens } = wording;
  const things = thingsIn(wording, setting);
  const loose = tokens.filter((token) => !things.some((thing) => thing.includes(token)));
  const joint = JOINTS.map((role) => loose.findLast((token) => has(token, role))).find(Boolean);
  // "Compare Porto with Ghent on price" has no word that always joins, and there the sides come first.
  const before = joint ? things.filter(([first]) => first && first.start < joint.start) : things.slice(0, 1);
  const second = things[before.length];
  // In "does Dune have more pages than Emma", what stands beside "than" is what they are compared in.
  const first = has(joint, 'than') ? (before.find((thing) => thing.some(isCapitalised)) ?? before[0]) : before.at(-1);
  if (!first || !second) return [];
  const sides = [first, second];
  // "Bath, Wells and Frome" has more sides, each ended by a comma.
  for (const thing of has(joint, 'and', 'or') ? before.slice(0, -1).toReversed() : []) {
    const [last, next] = [thing.at(-1), sides[0]?.[0]];
    if (!last || !next || wording.text.slice(last.end, next.start).trim() !== ',') break;
    if (isCapitalised(last) === isCapitalised(next)) sides.unshift(thing);
  }
  return sides.length <= MAX_SIDES ? sides : [];
}

/** "Compare the rent in Leeds and York": each side is a look-up of its own, with the words that they share. */
export function planComparison(wording: Wording, setting: Setting): Plan | undefined {
  const { text, tokens, lexicon } = wording;
  const sides = sidesOf(wording, setting);
  if (sides.length === 0) return undefined;
  const isShared = (token: Token): boolean =>
    (token.word === TIME || isContent(token, lexicon)) &&
    !has(token, 'compare', ...JOINTS) &&
    (token.word === TIME || has(token, 'asksAmount') || !isAskingWord(token, lexicon, 'compare')) &&
    !sides.some((side) => side.includes(token));
  const shared = tokens.filter(isShared).map((token) => token.text);
  const parts = sides.map((side) => {
    const name = textOf(text, side);
    const read = readWording([...shared, name].join(' '), setting, lexicon);
    // A month on its own is plainly a time where it is set against another.
    const dated = read.tokens.map((token) =>
      token.time ? { ...token, time: { ...token.time, isBare: false } } : token,
    );
    const { subject, when } = planLookUp({ ...read, tokens: dated }, setting);
    return { name, subject, when };
  });
  return { ...planLookUp(wording, setting), intent: 'compare', newest: undefined, parts };
}
