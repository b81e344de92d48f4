import type { Sentence } from '../../../../shared/answer';
import type { PairJudge } from '../../models/models';
import { claimKeys } from '../../text/claim-keys';
import { checkBareAnswer } from '../check/bare-answer';
import { checkClaim, uncheckedSentence } from '../check/check-claim';
import { checkDrafted } from '../check/draft';
import { checkSubject } from '../check/subject';
import { withoutEchoes, type Asking } from '../prompt';
import type { Request } from '../request';
import type { Source } from '../source';
import { parseClaims, type Claim } from './claims';
import { withoutReasoning } from './reasoning';
import { REFUSAL } from './refusal';

export interface ReplyReader {
  /** Shows the reply so far at once, and again as each of its complete sentences is checked. */
  update(reply: string, sources: Source[]): void;
  /** Every sentence, checked. The last is left unchecked if the reply was cut off inside it. */
  finish(reply: string, sources: Source[], isWhole: boolean): Promise<Sentence[]>;
}

function claimsOf(reply: string, sources: Source[], finished: boolean, task: Asking['task']): Claim[] {
  const text = withoutEchoes(withoutReasoning(reply, finished), sources, task);
  const mayBeRefusal = !finished && REFUSAL.startsWith(text.slice(0, REFUSAL.length));
  return mayBeRefusal ? [] : parseClaims(text, finished, sources.map((source) => source.text).join('\n'));
}

export function createReplyReader(
  { question, subject, task }: Pick<Request & Asking, 'question' | 'subject' | 'task'>,
  checker: Promise<PairJudge | undefined>,
  onChange: (sentences: Sentence[], sources: Source[]) => void,
): ReplyReader {
  const hints = claimKeys(question);
  const checks = new Map<string, { result?: Sentence; done: Promise<Sentence> }>();
  let showLatest: (() => void) | undefined;

  function check(claim: Claim, sources: Source[]): { result?: Sentence; done: Promise<Sentence> } {
    const key = JSON.stringify(claim);
    const known = checks.get(key);
    if (known) return known;
    // The rules still hold if the model's thread fails.
    const judge = (it: Claim): Promise<Sentence> =>
      checker
        .then((entails) => checkClaim(it, sources, { hints, entails }))
        .catch(() => checkClaim(it, sources, { hints }));
    const done = task === 'draft' ? checkDrafted(claim, { request: question, sources }, judge) : judge(claim);
    checks.set(key, { done });
    void done.then((result) => {
      checks.set(key, { done, result });
      showLatest?.();
    });
    return { done };
  }

  return {
    update(reply, sources) {
      const claims = claimsOf(reply, sources, false, task);
      showLatest = () => {
        const checked = claims.slice(0, -1).map((claim) => check(claim, sources).result);
        onChange(
          claims.map((claim, i) => checked[i] ?? uncheckedSentence(claim, sources, hints)),
          sources,
        );
      };
      showLatest();
    },
    async finish(reply, sources, isWhole) {
      showLatest = undefined;
      const claims = claimsOf(reply, sources, isWhole, task);
      const checked = await Promise.all(
        claims.map(async (claim, i) => {
          const isCut = !isWhole && i === claims.length - 1 && !/[.!?。]$/.test(claim.text);
          return isCut ? uncheckedSentence(claim, sources, hints) : check(claim, sources).done;
        }),
      );
      const sentences = checked.length === 1 ? checked.map((only) => checkBareAnswer(only, sources, hints)) : checked;
      if (!subject) return sentences;
      return checker
        .then((entails) => checkSubject(subject, sentences, sources, entails))
        .catch(() => checkSubject(subject, sentences, sources));
    },
  };
}
