import type { Filter } from '../../../../shared/filter';
import type { Lexicon } from '../lexicon';
import type { Setting } from '../setting';
import { anyHas, type Token } from '../tokens';
import { isLabelled, type Match } from './matches';
import { guessTest, nameTest } from './note-values';
import { addTags, anyMeaning, createVocabulary, folderVocabulary, kindVocabulary, namesIn } from './vocabulary';

// A smaller folder is more likely to hold the list than to be it.
const MIN_FOLDER_NOTES = 2;

/** The notes that a list is drawn from: those of a type, a folder or a tag that the question names. */
export function collectionIn(tokens: Token[], lexicon: Lexicon, { index }: Setting): Match | undefined {
  const isName = nameTest(tokens, lexicon);
  // What comes after "except" is a condition.
  const isHead = (stretch: Token[]): boolean => {
    const before = tokens.filter(
      ({ start, clause }) => start < (stretch[0]?.start ?? 0) && clause === stretch[0]?.clause,
    );
    return isName(stretch) && !anyHas(before.slice(-2), 'negation');
  };
  const find = (vocabulary: Parameters<typeof namesIn<Filter>>[1]): Match[] =>
    namesIn(tokens, vocabulary, isHead, guessTest(lexicon)).map((name) => ({
      tokens: name.tokens,
      filter: anyMeaning(name),
    }));
  const kinds = find(kindVocabulary(index));
  const folders = find(folderVocabulary(index));
  const tags = find(addTags(createVocabulary(), index.facts.keys('tag')));
  const sizeOf = ({ filter }: Match): number => index.filters.notes(filter).length;

  const namedFolder = folders.find((folder) => isLabelled(folder.tokens, tokens, 'folder'));
  const isTagged = (match: Match): boolean =>
    match.tokens[0]?.text.startsWith('#') || isLabelled(match.tokens, tokens, 'tag');
  const kind = kinds.find((match) => !isTagged(match));
  const folder = folders.find((match) => !isTagged(match) && sizeOf(match) >= MIN_FOLDER_NOTES);
  // Where a folder and a tag share a name, the larger is how the owner really keeps them.
  const rival = folder && tags.find((tag) => tag.tokens[0] === folder.tokens[0] && sizeOf(tag) > sizeOf(folder));
  const tag = anyHas(tokens, 'or') ? undefined : (tags.find((match) => !isTagged(match)) ?? tags[0]);
  return namedFolder ?? kind ?? rival ?? folder ?? tag;
}
