import { noteName } from '../../../shared/note-name';
import { backlinks, noteCalled, targetOf } from '../store/link-targets';
import type { NoteIndex } from '../store/note-index';
import { words } from '../text/terms';
import { keptTo } from './collection-list';
import { firstOfEachNote, type Listing, type ListReader } from './listing';
import { ASKS_OTHERWISE, isLight, namesIn } from './wording';

const CUE =
  /\b(?:back-?links|linked references|(?:in|out)(?:coming|going|bound) links|link(?:s|ed|ing)?(?: back| out)?|point(?:s|ing)?(?= to| at)|refer(?:s|ring)?(?= to)|referenc(?:e[sd]?|ing))\b/gi;
// "The link to the timetable" and "links for the trip" are addresses.
const AN_ADDRESS =
  /(?<!\b(?:ha(?:s|ve)|with|contains?) )\b(?:the|an?|my) (?:\w+ )?(?:link|reference)\b|(?<!back|going |coming |bound |-)links? (?:for|about|on)\b/i;

function linksFrom(index: NoteIndex, name: string): Listing | undefined {
  const source = noteCalled(index, name);
  if (!source) return undefined;
  const links = index.facts.ofNotes('link', [source.noteId]).map((link) => {
    const target = targetOf(index, link.key, link.path);
    return { ...link, label: target ? noteName(target.path) : link.key };
  });
  const items = links.filter(({ label }, i) => links.findIndex((other) => other.label === label) === i);
  return { shown: 'name', noun: 'page', condition: `linked from ${noteName(source.path)}`, items };
}

function linksTo(index: NoteIndex, name: string): Listing | undefined {
  const [note, links] = [noteCalled(index, name), backlinks(index, name)];
  if (!note && links.length === 0) return linksToSeveral(index, name);
  const condition = `linking to ${note ? noteName(note.path) : name}`;
  return { shown: 'mention', noun: 'note', condition, items: firstOfEachNote(links) };
}

function linksToSeveral(index: NoteIndex, names: string): Listing | undefined {
  const [, first, joint, second] = /^(?:both |either )?(.+?) (and|or) (.+)/i.exec(names) ?? [];
  const [a, b] = [first, second].map((name) => (name ? linksTo(index, name) : undefined));
  if (!a || !b) return undefined;
  const inB = new Set(b.items.map(({ noteId }) => noteId));
  const items =
    joint?.toLowerCase() === 'or'
      ? firstOfEachNote([...a.items, ...b.items])
      : a.items.filter(({ noteId }) => inB.has(noteId));
  return { ...a, condition: `${a.condition} ${joint} ${b.condition}`, items };
}

/** Which way the links go, by where the name stands. Nothing, where it cannot be told, as in "wiki links". */
function directionOf(cue: string, after: string, isNamedFirst: boolean): typeof linksTo | undefined {
  if (/^out/i.test(cue)) return linksFrom;
  if (/^(?:back|in|linked ref)/i.test(cue)) return linksTo;
  if (!isNamedFirst) return /^ (?:from|in|of|by)\b/i.test(after) ? linksFrom : linksTo;
  if (/ed$/i.test(cue)) return linksTo;
  return /^ (?:to|at)\b/i.test(after) ? linksFrom : undefined;
}

/** "What links to Kyoto?", "Kyoto's backlinks", "what does the trip note link to?". */
export const listLinks: ListReader = (text, query, index) => {
  const asked = text.replace(/^where\b/i, '');
  if (ASKS_OTHERWISE.test(asked) || AN_ADDRESS.test(asked)) return undefined;
  const listings = Array.from(asked.matchAll(CUE)).flatMap(({ 0: cue, index: at }) => {
    const [before, after] = [asked.slice(0, at), asked.slice(at + cue.length)];
    const isNamedFirst = namesIn(after).length === 0;
    const [named, rest] = isNamedFirst ? [before, after] : [after, before];
    const read = directionOf(cue, after, isNamedFirst);
    const listing = namesIn(named)
      .map((name) => read?.(index, name))
      .find(Boolean);
    if (read === linksFrom) return (words(rest).every(isLight) && listing) || [];
    return (listing && keptTo(rest, listing, query, index)) ?? [];
  });
  return listings[0];
};
