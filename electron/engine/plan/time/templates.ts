// A language file gives its date phrases as templates, such as "the? last|past {number} {unit}".
import { entriesOf, units, type Unit } from '../../text/language-file';
import { positionsOf, type Lexicon } from '../lexicon';
import { wordsIn, type Token } from '../tokens';
import type { Time } from './times';

/** A word, or several that have been read as a time, or as the "first week of" that may come before one. */
export interface Piece extends Token {
  time?: Time;
  part?: { ordinal: number; unit: Unit };
}

/** What stood in a template's slots. */
export interface Slots {
  number?: number;
  ordinal?: number;
  /** A day of the month, written as 23 or 23rd. */
  day?: number;
  unit?: Unit;
  times: Time[];
}

/** Takes the pieces from some place on. Gives how many of them the template covers, and its slots. */
export type Template = (pieces: Piece[]) => { length: number; slots: Slots } | undefined;

/** Gives how many pieces it took, having filled its slot. Nothing means that it does not match. */
type Step = (pieces: Piece[], slots: Slots) => number | undefined;

const MAX_ENTRY_WORDS = 3;
const END = '$';

/** A step that takes the longest entry of a table. */
function entryStep(table: Map<string, number>, fill: (slots: Slots, value: number) => void): Step {
  return (pieces, slots) => {
    for (let length = Math.min(MAX_ENTRY_WORDS, pieces.length); length > 0; length--) {
      const words = pieces.slice(0, length).map(({ word }) => word);
      const value = table.get(words.join(' '));
      if (value === undefined) continue;
      fill(slots, value);
      return length;
    }
    return undefined;
  };
}

function slotSteps({ file, numbers }: Lexicon): Record<string, Step> {
  const spelledNumber = entryStep(numbers, (slots, number) => (slots.number = number));
  const unitWords = positionsOf(units.map((unit) => file.dates?.units[unit] ?? ''));
  return {
    '{unit}': entryStep(unitWords, (slots, position) => (slots.unit = units[position])),
    '{ordinal}': entryStep(positionsOf(file.dates?.ordinals), (slots, ordinal) => (slots.ordinal = ordinal)),
    '{number}'(pieces, slots) {
      const word = pieces[0]?.word ?? '';
      if (!/^\d{1,3}$/.test(word)) return spelledNumber(pieces, slots);
      slots.number = Number(word);
      return 1;
    },
    '{day}'([piece], slots) {
      const digits = /^(\d\d?)\p{L}{0,2}$/u.exec(piece?.word ?? '')?.[1];
      slots.day = Number(digits);
      return digits ? 1 : undefined;
    },
    '{time}'([piece], slots) {
      if (!piece?.time) return undefined;
      slots.times.push(piece.time);
      return 1;
    },
    [END]: (pieces) => (pieces.length === 0 ? 0 : undefined),
  };
}

/** Words that stand in a template as they are may also be an ordinal or a unit, as in "first|second {unit} of". */
function wordStep(choices: string, ordinals: Map<string, number>): Step {
  const words = new Set(choices.split('|').map((choice) => wordsIn(choice).join('')));
  return ([piece], slots) => {
    if (!piece || !words.has(piece.word)) return undefined;
    slots.ordinal ??= ordinals.get(piece.word);
    return 1;
  };
}

export function compileTemplates(list: string | undefined, lexicon: Lexicon): Template[] {
  const slots = slotSteps(lexicon);
  const ordinals = positionsOf(lexicon.file.dates?.ordinals);
  return entriesOf(list).map((source) => {
    const steps = source.split(/\s+/).map((part) => {
      const name = part.replace(/\?$/, '');
      return { take: slots[name] ?? wordStep(name, ordinals), isOptional: name !== part };
    });
    return (pieces) => {
      const filled: Slots = { times: [] };
      let length = 0;
      for (const { take, isOptional } of steps) {
        const taken = take(pieces.slice(length), filled);
        if (taken === undefined && !isOptional) return undefined;
        length += taken ?? 0;
      }
      return { length, slots: filled };
    };
  });
}
