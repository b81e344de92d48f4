// A request asks for a piece of work, such as a brief or a draft, where a question asks for a fact or a list.
import type { Plan } from '../../../../shared/plan';
import { requestKinds, type RequestKind } from '../../text/language-file';
import { likeliest, requestChances } from '../intent/classify';
import { featuresOf } from '../intent/features';
import { barePlan, type Setting } from '../setting';
import type { Token } from '../tokens';
import type { Wording } from '../wording';
import { planAhead } from './ahead';
import { planDraft, planGathering, subjectIn } from './gather';
import { planReview } from './review';

const LIKELY = 0.5;
// A longer text was pasted, to be searched for.
const MAX_WORDS = 40;

/** This classifier knows the words of the requests too. The others do not, so new requests cannot unsettle them. */
export function requestFeatures(tokens: Token[], { known, requestWords }: Wording['lexicon']): string[] {
  return featuresOf(tokens, { known: { has: (word) => known.has(word) || requestWords.has(word) } });
}

function planAs(kind: RequestKind, wording: Wording, setting: Setting): Plan | undefined {
  if (kind === 'gather') return planGathering(wording, setting);
  if (kind === 'draft') return planDraft(wording, setting);
  if (kind === 'ahead') return planAhead(wording, setting);
  if (kind === 'review') return planReview(wording, setting);

  // The rest have no subject of their own.
  if (subjectIn(wording, kind).length > 0 || wording.tokens.some(({ time }) => time)) return undefined;
  const { language } = wording.lexicon;
  if (kind === 'overview') return barePlan('overview', language, setting);
  return { ...barePlan('rework', language, setting), rework: { forms: [kind], wish: wording.text, question: '' } };
}

/** Nothing, unless the words sound like a request and are all accounted for. A rework does not yet say what it is of. */
export function planRequest(wording: Wording, setting: Setting): Plan | undefined {
  const { tokens, lexicon } = wording;
  if (tokens.length === 0 || tokens.length > MAX_WORDS || !lexicon.file.requests) return undefined;
  const chances = requestChances(requestFeatures(tokens, lexicon));
  return chances.none < LIKELY ? planAs(likeliest(chances, requestKinds), wording, setting) : undefined;
}
