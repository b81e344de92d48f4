import { partsOf } from '../../../shared/filter';
import type { Plan } from '../../../shared/plan';
import { questionKinds, type QuestionKind } from '../text/language-file';
import { planComparison } from './compare';
import { likeliest, questionChances } from './intent/classify';
import { featuresOf } from './intent/features';
import { listKinds, planFilteredList, planList } from './list/plan-list';
import { planLookUp } from './look-up';
import type { Setting } from './setting';
import { planSummary } from './summarise';
import { anyHas } from './tokens';
import type { Wording } from './wording';

/** The plans of one question, in the order in which they are to be tried. The last is a look-up. */
export type Plans = [Plan, ...Plan[]];

export const orElse = (plan: Plan | undefined, lookUp: Plan): Plans => (plan ? [plan, lookUp] : [lookUp]);

export interface Readings {
  plans: Plans;
  /** The classifier leaned to a kind that the notes could not bear out, or to none. */
  isUnsure: boolean;
}

// A kind that is this likely is tried, since the notes must then account for the question's words as well.
const PLAUSIBLE = 0.15;
const LIKELY = 0.5;
const CONCEIVABLE = 0.02;
const SURE = 0.6;
// A longer text was pasted, to be searched for.
const MAX_WORDS = 40;

function planAs(kind: QuestionKind, wording: Wording, setting: Setting, isLikeliest: boolean): Plan | undefined {
  if (kind === 'summarise') return planSummary(wording, setting);
  if (kind === 'compare') {
    // Any question has two things in it, so here the notes can bear nothing out.
    const isMeant =
      anyHas(wording.tokens, 'compare', 'versus') || (isLikeliest && anyHas(wording.tokens, 'or', 'than'));
    return isMeant ? planComparison(wording, setting) : undefined;
  }
  const listKind = listKinds.find((it) => it === kind);
  const list = listKind && planList(listKind, wording, setting);
  // "No such notes" is a strong thing to say of a question that was more likely a look-up.
  return list && (isLikeliest || setting.index.filters.count(list.filter, 1) > 0) ? list : undefined;
}

/** Reads a question that stands alone. One that is not understood is a look-up. */
export function readQuestion(wording: Wording, setting: Setting): Readings {
  const { tokens, lexicon } = wording;
  if (tokens.length === 0 || tokens.length > MAX_WORDS || !lexicon.file.examples) {
    const list = wording.text === '' ? planFilteredList(setting) : undefined;
    return { plans: orElse(list, planLookUp(wording, setting)), isUnsure: false };
  }
  const chances = questionChances(featuresOf(tokens, lexicon));
  const best = likeliest(chances, questionKinds);
  const wantsAll = listKinds.reduce((sum, kind) => sum + chances[kind], chances.count) >= LIKELY;
  const lookUp = { ...planLookUp(wording, setting, chances.latest >= PLAUSIBLE), wantsAll };

  const plausible = questionKinds.filter((kind) => chances[kind] >= PLAUSIBLE).sort((a, b) => chances[b] - chances[a]);
  for (const kind of plausible) {
    const plan = planAs(kind, wording, setting, kind === best);
    if (plan) return { plans: [plan, lookUp], isUnsure: false };
  }
  // "Chem practicals" sounds like any search. Only the folder can tell that it names a collection and a condition.
  const isPlural = tokens.some(({ text }) => /[^s'’]s$/.test(text)) && !anyHas(tokens, 'asksTime', 'asksAmount');
  const list = isPlural && chances.notes >= CONCEIVABLE ? planAs('notes', wording, setting, false) : undefined;
  if (list && partsOf(list.filter).length > 1) return { plans: [list, lookUp], isUnsure: false };

  const isLookUp = chances['look-up'] + chances.latest + chances.count >= SURE;
  return { plans: [lookUp], isUnsure: !isLookUp };
}
