// Where the built-in planner is unsure, a chat model restates the question, and the planner reads that as well.
import { allOf, withinPaths } from '../../../shared/filter';
import type { Plan } from '../../../shared/plan';
import type { ChatMessage } from '../models/chat/chat-model';
import type { NoteIndex } from '../store/note-index';
import { termOf, terms } from '../text/terms';
import { planList } from './list/plan-list';
import { planLookUp } from './look-up';
import type { Question } from './planner';
import { proposalFormat, proposalPrompt, readProposal, type Proposal } from './proposal-prompt';
import type { Plans } from './question';
import type { Setting } from './setting';
import { planSummary } from './summarise';
import { isContent, readWording, type Wording } from './wording';

/** Gives a chat model's reply, which should follow the JSON schema, or nothing if there is none to be had. */
export type AskModel = (messages: ChatMessage[], format: object) => Promise<string | undefined>;

/** Whether the restatement has a name or a number, such as a year, that the conversation does not. */
function inventsDetail(restated: Wording, { question, history }: Question, setting: Setting): boolean {
  const said = new Set([question, ...history.map(({ text }) => text)].flatMap((text) => terms(text)));
  const { names = [] } = planLookUp(restated, setting);
  const numbers = restated.text.match(/\d+/g) ?? [];
  return [...names, ...numbers].flatMap((detail) => terms(detail)).some((term) => !said.has(term));
}

/** Adds those of the model's words that the notes have and the search lacks. The user's words all stay. */
function withWordsOf({ tokens, lexicon }: Wording, plan: Plan, { keywords }: NoteIndex): Plan {
  const { subject, conversation } = plan;
  const searched = new Set(terms(subject));
  // The first word has a capital anyway, so it could be a new name that went unnoticed.
  const useful = tokens.slice(1).filter((token) => {
    const term = termOf(token.word);
    return isContent(token, lexicon) && !searched.has(term) && keywords.isInAnyNote(term);
  });
  const extended = (text: string): string => [text, ...new Set(useful.map((token) => token.text))].join(' ').trim();
  return {
    ...plan,
    subject: extended(subject),
    conversation: conversation && { ...conversation, asked: extended(conversation.asked) },
  };
}

function planOfKind(kind: Proposal['kind'], restated: Wording, setting: Setting): Plan | undefined {
  if (kind === 'look-up') return undefined;
  if (kind === 'summarise') return planSummary(restated, setting);
  const list = planList(kind, restated, setting);
  // An empty list would deny that the notes have something, on the model's word alone.
  return list && setting.index.filters.count(allOf(list.filter, setting.scope), 1) > 0 ? list : undefined;
}

/** Takes the look-ups of an unsure reading. They come back as they are unless the model proposes something usable. */
export async function withProposal(
  lookUps: Plans,
  request: Question,
  index: NoteIndex,
  askModel: AskModel,
): Promise<Plans> {
  const reply = await askModel(proposalPrompt(request.question, request.history), proposalFormat);
  const proposal = readProposal(reply ?? '');
  if (!proposal) return lookUps;

  // A look-up's filter is what the user typed, such as tag:work, and that holds for the proposal too.
  const typed = lookUps[0].filter;
  const now = new Date(request.now ?? Date.now());
  const setting = { index, now, typed, scope: allOf(typed, withinPaths(request.within)) };
  const restated = readWording(proposal.question.toWellFormed(), setting);
  return index.snapshot(() => {
    if (inventsDetail(restated, request, setting)) return lookUps;
    const widened = lookUps.map((plan) => withWordsOf(restated, plan, index)) as Plans;
    const proposed = planOfKind(proposal.kind, restated, setting);
    return proposed ? [proposed, ...widened] : widened;
  });
}
