import { languageOf } from '../../text/language';
import { entriesOf } from '../../text/language-file';
import { LANGUAGE_FILES } from '../../text/languages/all';
import { fold, words } from '../../text/terms';
import { hasNegation } from '../check/negation';

export const REFUSAL = 'NOT IN NOTES';

const SOURCES = String.raw`(?:notes?|sources?|context|text|passages?|documents?|information)`;
const TELL = String.raw`(?:say|mention|state|specif|provide|contain|give|include|hold|explain|answer|indicate|describe|list|ha(?:ve|s) (?:any |enough |the )?(?:information|answer))`;
// Models seldom keep to the set phrase. Each of these is about the sources or the model, never about the subject.
const IN_OWN_WORDS = new RegExp(
  [
    String.raw`\b${SOURCES}(?: \w+){0,2} (?:do|does|did)(?: not|n['’]t)(?: \w+ly)? ${TELL}`,
    String.raw`\bI (?:do|did|can|could|am)(?: ?not|n?['’]t| unable to)(?: able to)? (?:know|find|see|answer|tell|determine|help|assist|${TELL})`,
    String.raw`\b(?:is|are|was)(?: not|n['’]t)(?: \w+ly)? (?:mentioned|stated|specified|provided|given|found|available|included|present)?\s?in (?:the|your|these|any)(?: \w+){0,2} ${SOURCES}`,
    String.raw`^(?:it|this|that|the answer) is not(?: \w+ly)? (?:mentioned|stated|specified|provided)`,
    String.raw`\bno (?:\w+ )?(?:information|mention|reference) (?:about|on|of|in|to|regarding|provided|available)`,
    String.raw`\bnot in (?:the |your )?notes\b`,
  ].join('|'),
  'i',
);

/** Whether a sentence says that the sources hold no answer. */
export function isRefusal(sentence: string): boolean {
  const language = languageOf(sentence);
  const sourceWords = entriesOf(LANGUAGE_FILES[language]?.sourceWords).map(fold);
  const namesSources = words(sentence).some((word) => sourceWords.includes(word));
  return IN_OWN_WORDS.test(sentence) || (namesSources && hasNegation(sentence, language));
}
