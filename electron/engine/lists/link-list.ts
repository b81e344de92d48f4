import { noteName } from '../../../shared/note-name';
import { backlinks, noteCalled, targetOf } from '../search/link-targets';
import { firstOfEachNote, type ListReader } from './listing';
import { NOTES_THAT } from './wording';

const INTO = [
  new RegExp(
    `${NOTES_THAT}(?:link(?:s|ed|ing)?(?: back)? to|(?:ha(?:s|ve)|with) (?:a link|links) to|point(?:s|ing)? (?:to|at)|refer(?:s|ring)? to|referenc(?:es?|ing)) (.+)`,
    'i',
  ),
  /\b(?:back-?links|incoming links|linked references) (?:to|of|for|does) (.+?)(?: have)?$/i,
  /^where (?:is|are) (.+?) (?:linked|referenced)(?: from| to)?$/i,
  /^where (?:do|did|have) I link(?:ed)? to (.+)/i,
];
const OUT_OF = [
  /^(?:what|which|how many)(?: notes| pages)? does (.+) link to$/i,
  /^(?:(?:list|show)(?: me)? |what are )?(?:all )?(?:the )?(?:outgoing )?links (?:from|out of) (.+)/i,
];

const nameIn = (text: string, forms: RegExp[]): string | undefined =>
  forms.map((form) => form.exec(text)?.[1]).find(Boolean);

/** "What links to Kyoto?", "what does the trip note link to?". */
export const listLinks: ListReader = (text, _, index) => {
  const source = noteCalled(index, nameIn(text, OUT_OF) ?? '');
  if (source) {
    const links = index.facts.ofNotes('link', [source.noteId]).map((link) => {
      const target = targetOf(index, link.key, link.path);
      return { ...link, label: target ? noteName(target.path) : link.key };
    });
    const items = links.filter(({ label }, i) => links.findIndex((other) => other.label === label) === i);
    return { shown: 'name', noun: 'page', condition: `linked from ${noteName(source.path)}`, items };
  }
  const name = nameIn(text, INTO);
  if (!name) return undefined;
  const [note, links] = [noteCalled(index, name), backlinks(index, name)];
  if (!note && links.length === 0) return undefined;
  return {
    shown: 'mention',
    noun: 'note',
    condition: `linking to ${note ? noteName(note.path) : name}`,
    items: firstOfEachNote(links),
  };
};
