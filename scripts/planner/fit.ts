// Fits the classifiers of questions, requests, follow-ups, operations and statements to the examples in the language files.
import { softmax } from '../../electron/engine/base/softmax';
import { operationFeatures } from '../../electron/engine/plan/compute/cues';
import { classify, type Classifier } from '../../electron/engine/plan/intent/classify';
import { featuresOf } from '../../electron/engine/plan/intent/features';
import { lexiconOf } from '../../electron/engine/plan/lexicon';
import { requestFeatures } from '../../electron/engine/plan/request/plan-request';
import { anyHas, type Token } from '../../electron/engine/plan/tokens';
import { readWording } from '../../electron/engine/plan/wording';
import { followUpKinds, questionKinds, requestKinds } from '../../electron/engine/text/language-file';
import { LANGUAGE_FILES } from '../../electron/engine/text/languages/all';
import { statementFeatures } from '../../electron/engine/text/statement-features';
import { operations } from '../../shared/computation';

export interface Example {
  language: string;
  text: string;
  kind: string;
  features: string[];
  /** How many examples it counts for. */
  weight: number;
}

const ROUNDS = 300;
const STEP = 0.5;
// The pull of every weight towards nothing, against the loss summed over the examples.
const PENALTY = 0.15;
// A feature whose weights are all smaller than this many hundredths changes no decision.
const SMALLEST_KEPT = 5;
// There are far more of these than of any operation, and a missed operation costs more than one that is tried in vain.
const OTHER_KIND_WEIGHT = 0.3;
// The clock only has to be the same at each run.
const NOW = new Date('2026-03-18T12:00');

function allExamples(): Example[] {
  return Object.entries(LANGUAGE_FILES).flatMap(([language, { examples = {} }]) =>
    Object.entries(examples).flatMap(([kind, texts]) =>
      texts.map((text) => {
        const { tokens, lexicon } = readWording(text.replace(/[[\]]/g, ''), { now: NOW }, lexiconOf(language));
        return { language, text, kind, features: featuresOf(tokens, lexicon), weight: 1 };
      }),
    ),
  );
}

/** Look-ups, summaries and the like ask for no figure. A count of notes or tasks is left out, since it is a list as well. */
function allOperations(): Example[] {
  return Object.entries(LANGUAGE_FILES).flatMap(([language, { examples = {}, figures }]) => {
    const { 'look-up': lookUps = [], summarise = [], compare = [], mentions = [], tasks = [], notes = [] } = examples;
    const lexicon = lexiconOf(language);
    const tokensOf = (text: string): Token[] => readWording(text.replace(/[[\]]/g, ''), { now: NOW }, lexicon).tokens;
    const lists = [...tasks, ...notes].filter((text) => !anyHas(tokensOf(text), 'asksAmount'));
    const others = [...lookUps, ...summarise, ...compare, ...mentions, ...lists];
    const exampleOf = (kind: string, text: string, weight: number): Example => {
      return { language, text, kind, features: operationFeatures(tokensOf(text), lexicon), weight };
    };
    return [
      ...Object.entries(figures?.examples ?? {}).flatMap(([kind, texts]) =>
        texts.map((text) => exampleOf(kind, text, 1)),
      ),
      ...others.map((text) => exampleOf('none', text, OTHER_KIND_WEIGHT)),
    ];
  });
}

// There are several times more examples of questions than of all requests together.
const REQUEST_WEIGHT = 2;

/** Every question and follow-up is an example of no request, but for the summary of a period, which is a review. */
function allRequests(): Example[] {
  return Object.entries(LANGUAGE_FILES).flatMap(([language, { examples = {}, requests = {}, figures }]) => {
    const lexicon = lexiconOf(language);
    const own = Object.entries<string[]>(requests);
    const others = [...Object.entries(examples), ...Object.entries(figures?.examples ?? {})];
    return [...own, ...others].flatMap(([given, texts]) =>
      texts.map((text) => {
        const { tokens } = readWording(text.replace(/[[\]]/g, ''), { now: NOW }, lexicon);
        const isReview = given === 'summarise' && tokens.some(({ time }) => time);
        const kind = isReview ? 'review' : (requestKinds.find((it) => it === given) ?? 'none');
        return {
          language,
          text,
          kind,
          features: requestFeatures(tokens, lexicon),
          weight: kind === 'none' ? 1 : REQUEST_WEIGHT,
        };
      }),
    );
  });
}

function allStatements(part: 'statements' | 'letters'): Example[] {
  return Object.entries(LANGUAGE_FILES).flatMap(([language, file]) =>
    Object.entries<string[]>(file[part] ?? {}).flatMap(([kind, texts]) =>
      texts.map((text) => ({ language, text, kind, features: statementFeatures(text), weight: 1 })),
    ),
  );
}

/** Each classifier's examples. To the second, every example of the first is a new question. */
export function trainingSets(): Record<
  'question' | 'followUp' | 'operation' | 'statement' | 'request' | 'letter',
  { kinds: string[]; examples: Example[] }
> {
  const all = allExamples();
  const isQuestion = ({ kind }: Example): boolean => questionKinds.some((it) => it === kind);
  // In a conversation, follow-ups are about as common as new questions. Among the examples they are far fewer.
  const weight = all.filter(isQuestion).length / all.filter((example) => !isQuestion(example)).length;
  return {
    question: { kinds: [...questionKinds], examples: all.filter(isQuestion) },
    followUp: {
      kinds: ['new', ...followUpKinds],
      examples: all.map((example) => (isQuestion(example) ? { ...example, kind: 'new' } : { ...example, weight })),
    },
    operation: { kinds: ['none', ...operations], examples: allOperations() },
    statement: { kinds: ['change', 'other'], examples: allStatements('statements') },
    request: { kinds: ['none', ...requestKinds], examples: allRequests() },
    letter: { kinds: ['courtesy', 'claim'], examples: allStatements('letters') },
  };
}

/** Multinomial logistic regression by AdaGrad on the whole set at once, so that no random order comes into it. */
export function fit(kinds: string[], examples: Example[]): Classifier {
  const features = [...new Set(examples.flatMap((example) => example.features))].sort();
  const rowOf = new Map(features.map((feature, i) => [feature, i * kinds.length]));
  const rows = examples.map((example) => example.features.map((feature) => rowOf.get(feature) ?? 0));
  const weights = new Float64Array(features.length * kinds.length);
  const squares = new Float64Array(weights.length);
  for (let round = 0; round < ROUNDS; round++) {
    const gradient = weights.map((weight) => PENALTY * weight);
    for (const [i, { kind, weight }] of examples.entries()) {
      const chances = softmax(kinds.map((_, k) => rows[i].reduce((sum, row) => sum + weights[row + k], 0)));
      for (const [k, chance] of chances.entries()) {
        for (const row of rows[i]) gradient[row + k] += weight * (chance - Number(kinds[k] === kind));
      }
    }
    for (let i = 0; i < weights.length; i++) {
      squares[i] += gradient[i] ** 2;
      weights[i] -= (STEP * gradient[i]) / Math.sqrt(squares[i] + 1);
    }
  }
  const kept = features.flatMap((feature, i) => {
    const hundredths = kinds.map((_, k) => Math.round(weights[i * kinds.length + k] * 100));
    return hundredths.some((weight) => Math.abs(weight) >= SMALLEST_KEPT) ? [[feature, hundredths.join(' ')]] : [];
  });
  return { kinds, weights: Object.fromEntries(kept) };
}

/** The examples that a classifier gets wrong when it was fitted without them, a fifth at a time. */
export function crossValidate(kinds: string[], examples: Example[]): (Example & { taken: string })[] {
  return [0, 1, 2, 3, 4].flatMap((fold) => {
    const others = examples.filter((_, i) => i % 5 !== fold);
    const classifier = fit(kinds, others);
    return examples
      .filter((_, i) => i % 5 === fold)
      .map((example) => {
        const chances = classify(classifier, example.features);
        return { ...example, taken: kinds.reduce((best, kind) => (chances[kind] > chances[best] ? kind : best)) };
      })
      .filter(({ kind, taken }) => kind !== taken);
  });
}
