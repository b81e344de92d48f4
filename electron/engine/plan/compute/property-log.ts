// The notes' properties and inline fields, as one log whose columns are their names.
import { allOf, anyOf, type Filter } from '../../../../shared/filter';
import { readColumn, type Column } from '../../notes/records/column';
import { ALL_DAYS } from '../../../../shared/plan-fields';
import { labelsOf } from '../list/labels';
import { folderVocabulary, means } from '../list/vocabulary';
import type { Setting } from '../setting';
import { anyHas } from '../tokens';
import type { Log, Value } from './log';
import type { Word } from './request';

// The most used. The rest are one note's own.
const MAX_KEYS = 60;

export function propertyLog({ index, scope }: Setting): Log[] {
  const keys = index.facts.keys('property').slice(0, MAX_KEYS);
  const columns = keys
    .map((key): Column => ({ ...readColumn(key, index.facts.values(key), {}).column, isRunning: false, values: [] }))
    .filter(({ name, kind }) => kind === 'number' || (kind === 'day' && !means(name, 'madeOn')));
  if (columns.length === 0) return [];
  const has = ({ name }: Column): Filter => ({ kind: 'property', key: name });
  const labels = labelsOf(allOf(scope, anyOf(...columns.map(has))), index);
  const folders = folderVocabulary(index);

  function valueOf(word: Word): Value | undefined {
    const spelled = word.tokens.map((token) => token.word);
    // A book with a `finished` date is finished, whatever its status is called.
    const dated = labels.keys
      .get(spelled)
      .filter((key) => columns.some(({ name, kind }) => name === key && kind === 'day'));
    const named = [labels.values, folders, labels.partsOfValues].flatMap((vocabulary) => vocabulary.get(spelled));
    const notYet =
      named.length === 0 && anyHas(word.tokens, 'experienced') ? labels.marked('toCome', 'underWay') : undefined;
    const meanings: Filter[] = [...named, ...dated.map((key): Filter => ({ kind: 'property', key }))];
    if (meanings.length === 0 && notYet) meanings.push({ kind: 'not', of: notYet });
    const [first] = meanings;
    const column = first?.kind === 'property' ? first.key : undefined;
    return first && { word, filter: anyOf(...new Set(meanings)), column, likeness: 1 };
  }

  function filledIn(filter: Filter): number[] | undefined {
    const present = new Set(index.filters.labels('property', allOf(scope, filter)).map(({ key }) => key));
    return present.size > 0 ? columns.map(({ name }) => Number(present.has(name))) : undefined;
  }

  return [{ source: { kind: 'properties' }, name: '', about: '', columns, days: ALL_DAYS, valueOf, filledIn }];
}
