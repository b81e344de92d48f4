import { emptyAnswer, type Answer } from '../../../shared/answer';
import type { Params } from '../../../shared/contract';
import { describeSpelling } from '../../../shared/describe-plan';
import type { Plan } from '../../../shared/plan';
import type { Call } from '../../../shared/rpc';
import { answerFrom } from '../answer/answer';
import type { Request } from '../answer/request';
import { inWishedForm } from '../answer/rework';
import { traceOfPlan } from '../answer/trace';
import { windowFor } from '../answer/write';
import { agreeing, type Finding, type Findings } from '../evidence/across-folders';
import type { Models } from '../models/models';
import { askForJson } from '../models/chat/ask-for-json';
import type { ChatServer } from '../models/chat/chat-model';
import { withProposal, type AskModel } from '../plan/proposal';
import type { Plans } from '../plan/question';
import type { Searcher } from '../search/searcher';
import type { Preferences } from '../store/preferences';
import type { ChatServers } from './chat-servers';
import { freshEvidence, readingsOf, searchesAmong } from './find';
import type { OpenFolder } from './open-folder';
import { labelOf, noticesOf, type AskedFolders } from './several-folders';

export interface AskContext {
  models: Models;
  preferences: Preferences;
  servers: Pick<ChatServers, 'find'>;
}

const CANDIDATES = 20;

function withReading(answer: Answer): Answer {
  const { reading, text } = answer;
  if (!reading || answer.figure || (text === '' && answer.ending === 'writing')) return answer;
  return { ...answer, text: text ? `${reading}:\n\n${text}` : `${reading}.` };
}

function noticesOn({ spellings = [], unmatched = [], listOf, compute }: Plan): string[] {
  const lack = listOf === 'tasks' ? 'No task has' : 'No tag, folder or property is called';
  const words = `“${unmatched.join(' ')}”`;
  const notice = compute
    ? `Nothing there matches ${words}, so the figure is not narrowed by that.`
    : `${lack} ${words}, so the list is not narrowed by that.`;
  const left = unmatched.length > 0 ? [notice] : [];
  return [...spellings.map(describeSpelling), ...left];
}

/** Once the user has changed a chip, the words that they first typed would mislead a model. */
function questionFor({ question, plan: edited }: Params<'ask'>, { rework }: Plan): string {
  if (edited?.intent === 'summarise') return 'Summarise these notes.';
  if (edited?.intent === 'gather') return `Brief me on ${edited.subject}.`;
  if (edited?.intent !== 'look-up') return rework?.question || question;
  return edited.subject || 'What do these notes say?';
}

async function plansFor(params: Params<'ask'>, searcher: Searcher, askModel?: AskModel): Promise<Plans> {
  if (params.plan) return [params.plan];
  const { plans, isUnsure } = await readingsOf(params, searcher);
  return isUnsure && askModel ? withProposal(plans, params, searcher.index, askModel) : plans;
}

/** The user's own instructions for all folders, and then those for each of these. */
export function instructionsFor(folders: string[], preferences: Preferences): string {
  const all = [preferences.settings(), ...folders.map((folder) => preferences.rules.of(folder))];
  return [...new Set(all.map(({ instructions }) => instructions.trim()))].filter(Boolean).join('\n');
}

/** Words to Plan, and Plan to Evidence, in one folder. */
async function findIn(
  open: OpenFolder,
  models: Models,
  params: Params<'ask'>,
  askModel?: AskModel,
): Promise<Finding & { isWhole: boolean }> {
  const { folder } = open.sync;
  const history = params.history.map((message) => ({ ...message, plan: message.plans?.[folder] ?? message.plan }));
  const plans = await plansFor({ ...params, history }, open.searcher, askModel);
  const depth = { within: params.within, limit: CANDIDATES, weighs: true };
  let found = await freshEvidence(open, models, plans, depth);
  if (params.anyway && found.evidence.kind === 'list' && found.evidence.items.length === 0)
    found = await freshEvidence(open, models, searchesAmong(plans), depth);
  return { ...found, index: open.index, folder: labelOf(open, params) };
}

/** Words to Plan, Plan to Evidence, Evidence to Answer. */
export async function ask(
  opened: AskedFolders,
  { models, preferences, servers }: AskContext,
  params: Params<'ask'>,
  { signal, onProgress }: Call<Answer>,
): Promise<Answer> {
  const askedAt = performance.now();
  const elapsed = (): number => Math.round(performance.now() - askedAt);
  await Promise.all(opened.map(({ sync }) => sync.catchUp()));

  const { strictness, modelHelpsPlan, promptBudget } = preferences.settings();
  const folders = [params.folder, ...(params.also ?? [])];
  const staysLocal = params.staysLocal || folders.some((folder) => preferences.rules.holdsLocalNotes(folder));
  // Planning and answering share one look at the server, which takes seconds if it hangs.
  let server: Promise<ChatServer> | undefined;
  const findServer = (): Promise<ChatServer> => (server ??= servers.find({ model: params.model, staysLocal }, signal));
  const askModel: AskModel = async (messages, format) => {
    // Without the consent that a server needs, there is no model.
    const { model } = await findServer();
    if (!model) return undefined;
    const window = windowFor(model, promptBudget);
    return models.beforeLanes(() => askForJson(model, messages, { format, window }, signal));
  };

  const helper = modelHelpsPlan && !params.quotes ? askModel : undefined;
  const all = await Promise.all(opened.map((open) => findIn(open, models, params, helper)));
  const findings = agreeing(all as Finding[] as Findings);
  const [{ plan, evidence }] = findings;
  const plans = params.also?.length ? Object.fromEntries(all.map((it) => [it.folder ?? '', it.plan])) : undefined;
  const isSearch = evidence.kind === 'passages';
  const isBehind = opened.some(({ sync }) => sync.isBehind());
  const mayMiss = !isSearch && (opened.some(({ sync }) => sync.isReading()) || all.some(({ isWhole }) => !isWhole));
  const notices = [
    ...(mayMiss ? ['Some notes have not been read yet, so this may be incomplete.'] : []),
    ...(mayMiss || isSearch ? noticesOf(opened) : []),
    ...noticesOn(plan),
  ];
  const completed = (answer: Partial<Answer>): Answer =>
    withReading({ ...emptyAnswer(), plan, plans, ...answer, notices: [...notices, ...(answer.notices ?? [])] });

  const request: Request = {
    question: questionFor(params, plan),
    wish: plan.rework?.wish,
    history: params.history,
    today: plan.today,
    instructions: instructionsFor(folders, preferences),
    anyway: params.anyway,
    strictness,
    findServer: params.quotes ? undefined : findServer,
    elapsed,
  };
  const [{ searcher }] = opened;
  const writer = { embedder: searcher.embedder, checker: searcher.checker, models, preferences };
  const answer = await answerFrom(writer, findings, request, {
    signal,
    onProgress: (soFar) => onProgress(completed(soFar)),
  });
  if (isSearch && isBehind && answer.status === 'not_found' && !answer.unsure)
    answer.text = 'Not found yet: your notes are still being indexed.';
  return completed({ ending: 'complete', trace: traceOfPlan(plan, elapsed()), ...inWishedForm(answer, plan) });
}
