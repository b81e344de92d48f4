import { noteName } from '../../../shared/note-name';
import { backlinks, noteCalled, targetOf } from '../facts/link-targets';
import { keptTo } from './collection-list';
import { firstOfEachNote, type ListReader } from './listing';

const INTO = [
  /^(?<subject>.+?) (?:link(?:s|ed|ing)?(?: back)? to|(?:ha(?:s|ve)|with) (?:a link|links) to|point(?:s|ing)? (?:to|at)|refer(?:s|ring)? to|referenc(?:es?|ing)) (?<name>.+)/i,
  /^(?<subject>.*?)\b(?:back-?links|incoming links|linked references) (?:to|of|for|does) (?<name>.+?)(?: have)?$/i,
  /^where (?:is|are) (?<name>.+?) (?:linked|referenced)(?: from| to)?$/i,
  /^where (?:do|did|have) I link(?:ed)?(?: to)? (?<name>.+)/i,
];
const OUT_OF = [
  /^(?:what|which|how many)(?: notes| pages)? does (.+) link to$/i,
  /^(?:(?:list|show)(?: me)? |what are )?(?:all )?(?:the )?(?:outgoing )?links (?:from|out of) (.+)/i,
];

/** "What links to Kyoto?", "what does the trip note link to?". */
export const listLinks: ListReader = (text, query, index) => {
  const source = noteCalled(index, OUT_OF.map((form) => form.exec(text)?.[1]).find(Boolean) ?? '');
  if (source) {
    const links = index.facts.ofNotes('link', [source.noteId]).map((link) => {
      const target = targetOf(index, link.key, link.path);
      return { ...link, label: target ? noteName(target.path) : link.key };
    });
    const items = links.filter(({ label }, i) => links.findIndex((other) => other.label === label) === i);
    return { shown: 'name', noun: 'page', condition: `linked from ${noteName(source.path)}`, items };
  }
  const { subject = '', name } = INTO.map((form) => form.exec(text)?.groups).find(Boolean) ?? {};
  if (!name) return undefined;
  const [note, links] = [noteCalled(index, name), backlinks(index, name)];
  if (!note && links.length === 0) return undefined;
  const condition = `linking to ${note ? noteName(note.path) : name}`;
  return keptTo(subject, { shown: 'mention', noun: 'note', condition, items: firstOfEachNote(links) }, query, index);
};
