import type { LabelledClaim } from '../../../../shared/contract/questions';
import type { Scores } from '../../../../shared/evaluation';
import { checkClaim } from '../../answer/check/check-claim';
import type { PairJudge } from '../../models/models';
import { alterClaim } from './alter-claim';
import { mean } from './metrics';

/** Scores the check of an answer's sentences against claims labelled as supported or not. */
export async function evaluateChecks(
  claims: LabelledClaim[],
  entails: PairJudge | undefined,
  onDone: () => void,
): Promise<Scores> {
  async function supportOf(text: string, passage: string): Promise<string> {
    const source = {
      n: 1,
      path: '',
      start: 0,
      end: passage.length,
      text: passage,
      score: 1,
      context: '',
      date: '',
      alsoIn: [],
    };
    return (await checkClaim({ lead: '', text, numbers: [1] }, [source], { hints: [], entails })).support;
  }
  const right: string[] = [];
  const wrong: string[] = [];
  const altered: string[] = [];
  const supported = claims.filter(({ label }) => label === 'supported');
  for (const { claim, passage, label } of claims) {
    onDone();
    if (label === 'supported') {
      const other = supported[(right.length + 1) % supported.length]?.claim ?? '';
      for (const text of alterClaim(claim, other, right.length)) altered.push(await supportOf(text, passage));
    }
    (label === 'supported' ? right : wrong).push(await supportOf(claim, passage));
  }
  const share = (list: string[], support: string): number | undefined => mean(list.map((it) => Number(it === support)));
  const [passed, slipped] = [share(right, 'supported'), share(wrong, 'supported')];
  return {
    'balanced accuracy': passed === undefined || slipped === undefined ? undefined : (passed + 1 - slipped) / 2,
    'supported claims flagged': share(right, 'unsupported'),
    'altered claims flagged': share(altered, 'unsupported'),
  };
}
