import type { Sentence } from '../../../../shared/answer';
import { claimKeys } from '../../text/claim-keys';
import { checkClaim, uncheckedSentence } from '../check/check-claim';
import type { Checkers } from '../check/entailment';
import { checkSubject } from '../check/subject';
import { withoutEchoes } from '../prompt';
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

export interface Asked {
  question: string;
  /** The question standing alone, where the answer must be about one person or thing. A summary has none. */
  subject?: string;
}

function claimsOf(reply: string, sources: Source[], finished: boolean): Claim[] {
  const text = withoutEchoes(withoutReasoning(reply, finished), sources);
  const mayBeRefusal = !finished && REFUSAL.startsWith(text.slice(0, REFUSAL.length));
  return mayBeRefusal ? [] : parseClaims(text, finished, sources.map((source) => source.text).join('\n'));
}

export function createReplyReader(
  { question, subject }: Asked,
  checkers: Checkers,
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
    const done = checkClaim(claim, sources, { hints, checkers }).catch(() => checkClaim(claim, sources, { hints }));
    checks.set(key, { done });
    void done.then((result) => {
      checks.set(key, { done, result });
      showLatest?.();
    });
    return { done };
  }

  return {
    update(reply, sources) {
      const claims = claimsOf(reply, sources, false);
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
      const claims = claimsOf(reply, sources, isWhole);
      const sentences = await Promise.all(
        claims.map(async (claim, i) => {
          const isCut = !isWhole && i === claims.length - 1 && !/[.!?。]$/.test(claim.text);
          return isCut ? uncheckedSentence(claim, sources, hints) : check(claim, sources).done;
        }),
      );
      if (!subject) return sentences;
      return checkSubject(subject, sentences, sources, checkers).catch(() => checkSubject(subject, sentences, sources));
    },
  };
}
