import { counted } from '../../../shared/describe-work';
import { words } from '../text/terms';
import { firstOfEachNote, type ListReader } from './listing';
import { ASKS_OTHERWISE, isLight } from './wording';

/** "What tags do I use?" */
export const listTags: ListReader = (text, _, { facts }) => {
  const left = words(text).filter((word) => word === 'tags' || !isLight(word));
  if (left.join() !== 'tags' || ASKS_OTHERWISE.test(text) || /^(?:what are )?tags$/i.test(text)) return undefined;
  const items = [...Map.groupBy(facts.all('tag'), ({ key }) => key)]
    .sort(([a], [b]) => a.localeCompare(b, 'en'))
    .flatMap(([tag, uses]) =>
      uses
        .slice(0, 1)
        .map((first) => ({ ...first, label: `#${tag} (${counted(firstOfEachNote(uses).length, 'note')})` })),
    );
  return items.length > 0 ? { shown: 'name', noun: 'tag', condition: '', items } : undefined;
};
