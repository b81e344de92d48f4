export const FIRST_PERSON = /\bI\b|\b(?:do|did|am|was|have) i\b|\b(?:[Mm]y|me|[Ww]e|[Oo]ur)\b/;

// "Current" counts before a noun, so not in "the current in the wire". "Last" counts before no stretch of time.
const NEWEST =
  /\b(?:latest|newest|most recent(?:ly)?|current(?:ly)?(?! (?:in|of|through|is|was|account)\b)(?= \w)|currently|(?:right )?now(?:adays)?|these days|at the moment|(?<=\b(?:I|we|my|our|the|was|were) (?:\w+ )?)last(?: time)?(?! name)|last time|how long (?:has it been )?since)\b ?/gi;

// Of the past, of what is to come, or of how to do something.
const NOT_PRESENT =
  /\b(?:was|were|did|had|ha(?:s|ve) (?:\w+ )?(?:been|\w+ed)|will|would|should|could|first|ever|originally|used to|ago|why|how (?:do|to|can))\b|(?:^who|^what|\bI|\bwe) (?:\w+ed|wrote|made|said|took|went|bought|won|built)\b/i;

// A record stands until it is beaten, however many entries follow it.
const RECORD =
  /\b(?:my|our|the) (?:best|worst|most|least|record|(?!interest|request|harvest|forest|protest|contest)\w{3,}est)\b/i;

/** The question without its words for "now". */
export const withoutNewest = (text: string): string => text.replace(NEWEST, '');

export const asksNewest = (text: string): boolean => text.search(NEWEST) >= 0;

/** "What rent do I pay?" asks how things stand now, without saying so. */
export const impliesNewest = (text: string): boolean =>
  FIRST_PERSON.test(text) && !NOT_PRESENT.test(text) && !RECORD.test(text);
