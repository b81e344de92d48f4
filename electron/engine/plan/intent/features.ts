import { TIME, type Token } from '../tokens';

/** The words that the classifier sees as they are. */
interface Known {
  known: { has: (word: string) => boolean };
}

// Past these, more words or more subjects tell nothing more.
const LENGTH_STEPS = [1, 2, 3, 5, 8, 12];
const MAX_SUBJECTS = 4;

/** A word as the classifier sees it. Hiding the subject lets "which books" teach it "which wines". */
function shapeOf({ word, text, isQuoted }: Token, { known }: Known): string {
  if (word === TIME || (known.has(word) && !isQuoted)) return word;
  if (text.startsWith('#')) return '<tag>';
  if (/^\d/.test(word)) return '<number>';
  return /[^s'’]s$/.test(text) ? '<words>' : '<word>';
}

function withPairs(items: string[]): string[] {
  const padded = ['^', ...items, '$'];
  return [...items, ...padded.slice(1).map((item, i) => `${padded[i]} ${item}`)];
}

/** The words and word pairs of a question, and the same for their roles, which all languages share. */
export function featuresOf(tokens: Token[], lexicon: Known): string[] {
  const shapes = tokens.map((token) => shapeOf(token, lexicon));
  const roles = tokens.flatMap(({ roles: [role] }, i) => {
    const shape = shapes[i] ?? '';
    if (role) return `(${role})`;
    return shape.startsWith('<') ? shape : [];
  });
  const subjects = shapes.filter((shape) => shape.startsWith('<word')).length;
  const features = [
    'any',
    `length ${LENGTH_STEPS.findLast((step) => step <= tokens.length)}`,
    `subjects ${Math.min(subjects, MAX_SUBJECTS)}`,
    `opens ${shapes.slice(0, 2).join(' ')}`,
    ...withPairs(shapes),
    ...withPairs(roles.filter((role, i) => role !== roles[i - 1])).map((pair) => `roles ${pair}`),
    ...tokens.flatMap((token) => token.roles.map((role) => `has ${role}`)),
  ];
  return [...new Set(features)];
}
