import type { TaskState } from '../notes/facts/tasks';

// How people speak of tasks.

type Mark = [label: string, asksForIt: RegExp, showsIt: RegExp];

export const TASKS =
  /\b(?:tasks|(?<=\b(?:every|each|any) (?:\w+ )?)(?:task|(?:check)?box)|checklist(?! items)|to[- ]?dos|to-?do(?: list| items)?|(?:to do|task) list|(?:action|checklist) items|(?<=\b(?:(?:un)?(?:ticked|checked|finished)|open|outstanding|done|completed) )(?:items|steps)|(?:check)?boxes)\b/gi;
export const TO_DO =
  /\b(?:(?:left|need|have|got|remains?|still|there) to (?:do|be done|finish|get done)|needs? doing|on my plate|(?:not|n['’]t) (?:been )?done(?= yet))\b/gi;
// With "what" or "anything" for a subject, these need no word for tasks.
export const IMPLIED =
  /^(?:what(?:['’]s| is| am I| have I| did I)|is (?:there )?anything) (?:still |already )?(?:overdue|outstanding|open$|due|left|in progress|waiting (?:on|for)$|(?:tick|check|cross)(?:ed)? off)|\bI(?:['’]ve| have)? (?:tick|check|cross)(?:ed)? off/i;
// These ask for tasks only if the question has no other subject.
export const HINTED =
  /\b(?:(?:over)?due|(?:tick|check|cross)(?:ed)? off|not done|(?:late|behind) (?:on|with)|[Ss]cheduled|deadlines|past \w+ deadline|LATER|DOING|WAITING|NOW|DONE)\b/;
// Each is taken out of the question in turn, so "not done" comes before "done".
export const STATES: [TaskState, RegExp][] = [
  [
    'open',
    /(?:\bnot|\b\w+n['’]t)(?: I| we)?(?: yet| been)? (?:done|finish\w*|complete\w*|checked|ticked)|\b(?:open|un(?:finished|done|checked|ticked|completed)|incomplete|pending|outstanding|remain(?:ing)?|left|active|current)\b/gi,
  ],
  [
    'done',
    /\b(?:done|complete[d]?|finish(?:ed)?|closed|checked|ticked|crossed|(?:tick|check|cross)(?= off))(?: off)?\b/gi,
  ],
  ['cancelled', /\b(?:cancel(?:l?ed|l?ing)?|drop(?:ped)?|abandon(?:ed)?|scrap(?:ped)?|g[ai]ve up(?: on)?)\b/gi],
];
// Kinds of open task.
export const MARKS: Mark[] = [
  [
    'in progress',
    /\b(?:in[- ]progress|started|ongoing|underway)\b/i,
    /^.{0,12}(?:\[\/\]|\b(?:DOING|NOW|STARTED|IN-PROGRESS)\b)/,
  ],
  ['waiting', /(?<!#)\b(?:waiting|blocked)\b/i, /^.{0,12}\bWAIT|#waiting\b/],
  ...['A', 'B', 'C'].map((rank): Mark => [
    `of priority ${rank}`,
    new RegExp(String.raw`\bpriority #?${rank}\b|\[#${rank}\]`, 'i'),
    new RegExp(String.raw`\[#${rank}\]`),
  ]),
  ...['NOW', 'LATER', 'DOING', 'NEXT', 'TODO'].map((mark): Mark => [
    `marked ${mark}`,
    new RegExp(
      String.raw`(?<=mark(?:ed)? (?:as )?)${mark}\b|\b${mark}(?= tasks| items| marker| keyword| stat(?:e|us))`,
    ),
    new RegExp(String.raw`^.{0,12}\b${mark}\b`),
  ]),
];
export const ANY_STATE =
  /\b(?:(?:whether )?(?:done|finished|open|completed?) or not|(?:in |of )?any (?:state|status)|(?:regardless of|whatever)(?: its| their| the)? (?:state|status))\b/i;
export const TIMING =
  /\b(?:(?:no|without an?) )?(?:past (?:its |their |the )?(?:due(?: dates?)?|deadlines?)|late|behind|(?:over)?due(?: dates?)?|scheduled|deadlines?)\b/gi;
export const ASIDES =
  /\b(?:projects?|related|regarding|mention(?:ing)?|contain(?:ing)?|word|steps|add(?:ed)?|noted|wr[io]te|written|created|anything|everything|jobs|chores|state|status)\b/gi;
