import { counted } from '../../../shared/describe-work';
import { keyOf } from '../facts/fact';
import { words } from '../text/terms';
import { firstOfEachNote, type ListReader } from './listing';
import { ASKS_FOR_THINGS, isFiller, NOTES_THAT } from './wording';

const TAGGED = new RegExp(
  String.raw`(?:${NOTES_THAT}|^)(?:tag(?:ged)?(?: with| as)? (.+)|(?:with |use |under )?(?:the |a )?tag (.+)|(?:with |use )?(?:the |a )?(\S+) tag|(?:with |use |under )?(#\S+))$`,
  'i',
);

/** "Which notes are tagged #work?", "what tags do I use?". */
export const listTags: ListReader = (text, _, { facts }) => {
  const left = words(text).filter((word) => !isFiller(word) && !/^(?:used?|using|notes|exist)$/.test(word));
  if (left.join() === 'tags' && ASKS_FOR_THINGS.test(text)) {
    const items = [...Map.groupBy(facts.all('tag'), ({ key }) => key)]
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .flatMap(([tag, uses]) =>
        uses
          .slice(0, 1)
          .map((first) => ({ ...first, label: `#${tag} (${counted(firstOfEachNote(uses).length, 'note')})` })),
      );
    return items.length > 0 ? { shown: 'name', noun: 'tag', condition: '', items } : undefined;
  }
  const tag = keyOf(TAGGED.exec(text)?.slice(1).find(Boolean)?.replace(/["“”]/g, '') ?? '');
  const items = firstOfEachNote(facts.tagged(tag));
  return items.length > 0 ? { shown: 'name', noun: 'note', condition: `tagged #${tag}`, items } : undefined;
};
