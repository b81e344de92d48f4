import { createContext, memo, useContext, useMemo, type ComponentProps, type ReactNode } from 'react';
import Markdown, { type Components, type ExtraProps } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import type { Sentence } from '../../shared/answer';
import { WebLink } from '../controls/web-link';
import type { Place } from '../source/place';
import { Chip } from './chip';
import { markSentences, toMarkdown } from './sentence-marks';
import { warningOn } from './wording';

interface Props {
  sentences: Sentence[];
  onOpen: (place: Place) => void;
}

const AnswerContext = createContext<Props | undefined>(undefined);

function SentencePart({ node, children }: ComponentProps<'span'> & ExtraProps): ReactNode {
  const answer = useContext(AnswerContext);
  const { dataEnds, dataSentence } = node?.properties ?? {};
  const sentence = answer?.sentences[Number(dataEnds ?? dataSentence)];
  if (!answer || !sentence) return children;
  if (dataEnds !== undefined) {
    return (
      <>
        {sentence.citations.map((citation, i) => (
          <Chip key={i} citation={citation} onOpen={answer.onOpen} />
        ))}
        {warningOn(sentence) && (
          <span
            className={sentence.support === 'unsupported' ? 'warning-sign' : 'warning-sign quiet'}
            title={sentence.reason}
          >
            {warningOn(sentence)}
          </span>
        )}
      </>
    );
  }
  if (sentence.support !== 'unsupported') return children;
  return (
    <span className="unsupported" title={sentence.reason}>
      {children}
    </span>
  );
}

const COMPONENTS: Components = {
  span: SentencePart,
  // Loading an image would tell its server what the address holds.
  img: ({ alt }) => alt,
  a: WebLink,
};

/** A model's answer as Markdown. Raw HTML shows as text, and chips come from the sentences, never from the text. */
export const WrittenAnswer = memo(function WrittenAnswer({ sentences, onOpen }: Props): ReactNode {
  const answer = useMemo(() => ({ sentences, onOpen }), [sentences, onOpen]);
  return (
    <div className="prose" dir="auto">
      <AnswerContext value={answer}>
        <Markdown remarkPlugins={[remarkGfm]} rehypePlugins={[markSentences]} components={COMPONENTS}>
          {toMarkdown(sentences)}
        </Markdown>
      </AnswerContext>
    </div>
  );
});
