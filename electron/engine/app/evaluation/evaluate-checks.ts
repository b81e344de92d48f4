import type { LabelledClaim } from '../../../../shared/contract/questions';
import type { Scores } from '../../../../shared/evaluation';
import { createReplyReader } from '../../answer/reply/reply-reader';
import type { Source } from '../../answer/source';
import type { PairJudge } from '../../models/models';
import { alterClaim } from './alter-claim';
import { mean } from './metrics';

/** A labelled passage as the one source of an answer. */
export function sourceOf(text: string): Source {
  return { n: 1, path: '', start: 0, end: text.length, text, score: 1, context: '', date: '', alsoIn: [] };
}

/** Scores the check against claims labelled as supported or not. A claim is read as a chat model's reply is. */
export async function evaluateChecks(
  claims: LabelledClaim[],
  entails: PairJudge | undefined,
  onDone: () => void,
): Promise<Scores> {
  /** 1 if a sentence is `unsupported`. One that is left unchecked carries no warning, so it is not caught. */
  async function marked({ claim, passage, question }: LabelledClaim): Promise<number> {
    const reader = createReplyReader(
      { question: question ?? '', subject: question },
      Promise.resolve(entails),
      () => {},
    );
    const sentences = await reader.finish(`${claim} [1]`, [sourceOf(passage)], true);
    return Number(sentences.some(({ support }) => support === 'unsupported'));
  }
  const right: number[] = [];
  const wrong: number[] = [];
  const altered: number[] = [];
  const supported = claims.filter(({ label }) => label === 'supported');
  for (const labelled of claims) {
    onDone();
    if (labelled.label === 'supported') {
      const other = supported[(right.length + 1) % supported.length]?.claim ?? '';
      for (const claim of alterClaim(labelled.claim, other, right.length))
        altered.push(await marked({ ...labelled, claim }));
    }
    (labelled.label === 'supported' ? right : wrong).push(await marked(labelled));
  }
  const [alarms, caught] = [mean(right), mean(wrong)];
  return {
    'balanced accuracy': alarms === undefined || caught === undefined ? undefined : (1 - alarms + caught) / 2,
    'supported claims flagged': alarms,
    'altered claims flagged': mean(altered),
  };
}
