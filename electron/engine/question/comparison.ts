/** One of the things compared, and the question as it would be asked of that alone. */
export interface Side {
  name: string;
  question: string;
}

// In each, `things` is the list of what is compared, and the other groups say in what respect.
const FORMS = [
  /\bdifferences? (?:in (?<before>.+?) )?between (?<things>.+)/i,
  /^how (?:do|does|did) (?<before>.+?) (?:differ|compare|vary|change) (?:between|across) (?<things>.+)/i,
  /^(?:how|what) (?:do|does|did|is|are|was|were) (?<things>.+?) (?:differ|different|compare|(?:stack|measure|hold) up|similar|alike|have in common)(?: (?:from|to|with|against) (?<other>.+?))?(?<after> (?:in|on|for) .+)?$/i,
  /\b(?:compare|contrast|comparison (?:of|between)) (?<things>.+)/i,
  /^(?:which|who|what)(?:['’]s)? (?<before>.+?)[,:] (?<things>.+ or .+)/i,
  /^(?:did|do) (?<before>(?:I|we) \w+) (?<things>.+?) (?:more|less|\w+er) than (?<other>.+)/i,
  /^(?<things>.+ (?:or|vs\.?|versus) .+?)(?:[,:]| [-–—]) (?:which|who)(?:['’]s| one)? (?<before>.+)/i,
  /^(?:is|are|was|were|did|does|do) (?<things>.+?) (?<before>(?:(?:have|has|cost|take|weigh)(?: me| us)? )?(?:a lot |much |any )?(?:(?:more|less)(?: \w+)?|\w+er|worse)) than (?<other>.+)/i,
  /^(?:(?:did|do) (?<before>(?:I|we) \w+)|is|was|did|does) (?<things>.+ or .+?)(?<after> (?:the )?(?:(?:more|less)(?: \w+)?|\w{3,}er|worse))$/i,
  /^(?:put |show )?(?:me )?(?<things>.+?),? (?:side by side|compared)(?: for me| please)*$/i,
  /^(?<before>(?:\w{3,}er|worse|(?:more|less) \w+)(?: \w+)?): (?<things>.+ or .+)/i,
  /^(?<things>.+ (?:vs\.?|versus|compared (?:to|with)) .+)/i,
];
const BETWEEN_THINGS = /,? (?:and|or|with|to|against|vs\.?|versus|compared (?:to|with)) |, /i;
const SURE_BETWEEN_THINGS = /,? (?:and|or|vs\.?|versus|compared (?:to|with)) |, /i;
// "The rent in Leeds and York" is the rent in both.
const SHARED_OPENING = /^(.+ (?:in|of|at|for|from|on|about|with|to)) (.+)/i;
const SHARED_ENDING = /^(.+?)((?::| in terms of| on| for| by) .+)/i;
const MAX_SIDES = 4;
const MAX_CHARS = 300;

/** The things that a question compares. None, unless it plainly does. */
export function sidesOf(question: string): Side[] {
  if (question.length > MAX_CHARS) return [];
  const text = question.replace(/[?.!\s]+$/, '');
  const groups = FORMS.map((form) => form.exec(text)?.groups).find(Boolean);
  if (!groups) return [];
  const { things = '', other, before = '', after = '' } = groups;
  const parts = other
    ? [things, other]
    : things.split(SURE_BETWEEN_THINGS.test(things) ? SURE_BETWEEN_THINGS : BETWEEN_THINGS);
  const [first = '', last = ''] = [parts[0], parts.at(-1)];
  if (parts.length < 2 || parts.length > MAX_SIDES) return [];

  const [, lastName = last, ending = ''] = (!SHARED_ENDING.test(first) && SHARED_ENDING.exec(last)) || [];
  const [, opening = '', firstName = first] = (!SHARED_OPENING.test(lastName) && SHARED_OPENING.exec(first)) || [];
  // In "the kitchen and garden budgets", the last word goes with both.
  const [, bareLast = lastName, noun = ''] =
    (/^(?:the |my )?\S+$/i.test(firstName) && /^((?!the |my |an? )\S+)((?: \p{Ll}+)+)$/u.exec(lastName)) || [];
  return [firstName, ...parts.slice(1, -1), bareLast].map((name) => ({
    name: name.trim(),
    question: [before, opening, name, noun, ending, after]
      .join(' ')
      .replace(/[:\s]+/g, ' ')
      .trim(),
  }));
}
