import { phraseOf } from '../search/search-text';
import type { StoredPassage } from '../store/passage-store';
import { searchable } from '../text/plain';
import { slice } from '../text/spans';
import { statementsOf } from '../text/statements';
import { fold, words } from '../text/terms';
import { keptTo } from './collection-list';
import { firstOfEachNote, type Item, type ListReader } from './listing';

const NOTES = '(?:notes?|pages?|files?|documents?|entries)';
const WHERE = `^(?:where|(?:in )?(?:which|what|how many) ${NOTES}|how many times|how often)`;
const FORMS = [
  `^(?:${WHERE.slice(1)} )?(?:do|did|have) I (?:ever )?mention(?:ed)? (?<named>.+?)(?: before)?$`,
  String.raw`^(?<subject>.*?)\b(?:everywhere|every (?:place|time)|all the places|${NOTES} where)(?: that)? I(?:['’]ve| have)? (?:mention(?:ed)?|(?:wrote|written|talk(?:ed)?) about) (?<named>.+)`,
  String.raw`${WHERE} (?:is|are|was|does|do|did|has) (?<named>.+?) (?:(?:get |been )?mentioned|appear|(?:come|show|crop|turn) up|occur)\b(?<subject>.*)`,
  String.raw`^(?<subject>.*?${NOTES}) (?:where|in which) (?<named>.+?) (?:(?:is|are|was|gets?) mentioned|appears?|(?:comes?|shows?) up)$`,
  String.raw`^(?:is|are|was|has) (?<named>.+?) (?:ever |been )*mentioned\b(?<subject>.*)`,
  '^(?<subject>.+?) mention(?:s|ing)?(?: of)? (?<named>.+)',
  '^mentions of (?<named>.+)',
  String.raw`^(?<subject>.*?${NOTES})(?: that| which)? (?:contain(?:s|ing)?|(?<!\bdo(?:es)? .*)say(?:s|ing)?(?! about)|(?:includ(?:es?|ing)|with|have|has|uses?|using)(?= the (?:word|phrase|term))) (?<named>.+?)(?: in (?:it|them))?$`,
  String.raw`^(?<subject>.*?${NOTES})(?: that)? (?:have|has|with) (?<named>.+?) in (?:it|them)$`,
].map((source) => new RegExp(source, 'i'));
// Past this it is a description of a subject, which no note would hold word for word.
const MAX_WORDS = 3;

/** Words with spaces around each. Stems would be too loose: "universe" is no mention of a university. */
const spaced = (text: string): string =>
  ` ${words(text)
    .map((word) => word.replace(/(?<=\w{3})(?:(?<=[sxo]|[cs]h)e)?s$|(?<=\w{3})e$/, ''))
    .join(' ')} `;

function mentionIn(passage: StoredPassage, wanted: string): Item[] {
  const isUnspaced = /^[\p{sc=Han}\p{sc=Hangul}]$/u.test(wanted);
  const holds = (text: string): boolean =>
    isUnspaced ? fold(text).includes(wanted) : spaced(searchable(text)).includes(spaced(wanted));
  if (passage.standing === 'template' || !holds(passage.text)) return [];
  const { start, end } = statementsOf(passage.text).find((span) => holds(slice(passage.text, span))) ?? {
    start: 0,
    end: passage.text.length,
  };
  return [{ noteId: passage.noteId, path: passage.path, start: passage.start + start, end: passage.start + end }];
}

/** "How many notes mention Lisbon?". The words must stand in a row, in the singular or plural. */
export const listMentions: ListReader = (text, query, index) => {
  const { subject = '', named: rest = '' } = FORMS.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  const named = rest.replace(/,? (?:(?:anywhere|somewhere)\b.*|at all|by name)$/i, '');
  if (!named) return undefined;
  const quoted = /^(?:the (?:word|phrase|term|name) )?["“'‘]([^"“”]+)["”'’]$/i.exec(named)?.[1];
  const joint = quoted ? undefined : / (and|or) /i.exec(named)?.[1]?.toLowerCase();
  const wanted = quoted
    ? [quoted]
    : named
        .split(/,? (?:and|or) |, /i)
        .map((it) => it.replace(/^(?:(?:both|either|the (?:word|phrase|term|name)|the|an?|my|our) )+|["“”]/gi, ''));
  if (wanted.some((it) => phraseOf(it) === '' || (!quoted && it.split(' ').length > MAX_WORDS))) return undefined;

  const allowed = query.scope && new Set(query.scope);
  const found = wanted.map((it) =>
    index.passages
      .byIds(index.keywords.holding(phraseOf(it)).filter((id) => allowed?.has(id) ?? true))
      .flatMap((passage) => mentionIn(passage, it)),
  );
  const required = joint === 'and' ? found.map((items) => new Set(items.map(({ noteId }) => noteId))) : [];
  const items = found
    .flat()
    .filter(({ noteId }) => required.every((ids) => ids.has(noteId)))
    .sort((a, b) => a.path.localeCompare(b.path, 'en') || a.start - b.start);
  // Several words that never stand in a row were a subject after all.
  if (items.length === 0 && !quoted && wanted.some((it) => it.includes(' '))) return undefined;
  const condition = `mentioning “${wanted.join(`” ${joint ?? 'or'} “`)}”`;
  return keptTo(subject, { shown: 'mention', noun: 'note', condition, items: firstOfEachNote(items) }, query, index);
};
