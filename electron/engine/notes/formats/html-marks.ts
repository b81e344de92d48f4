// What a page says by its looks alone, put into words or signs, since the meaning would be lost with the markup.
import { attribute, below, childrenOf, isInside, rawText, type Node } from './html-nodes';

const WEB_ADDRESS = /^(?:https?:\/\/|mailto:|tel:)(\S{1,2000})$/i;
// The ending of "1st" or "2ème", a sign such as ®, or the number of a footnote in brackets.
const NO_EXPONENT = /^(?:st|nd|rd|th|e|er|re|ème|[^\p{L}\p{N}]*|\[.*\])$/u;
const BOX_OPENS_LINE = /^( *)(?:- |\d+\. )?([☐☑☒])\ufe0f?\s*(?=\S)/gm;

const grouped = (text: string): string => (/^-?[\p{L}\p{N}.]+$/u.test(text) ? text : `(${text})`);

/** Changes the words of a text, and keeps the white space around them. */
function reworded(text: string, change: (words: string) => string): string {
  const words = text.trim();
  return words ? text.replace(words, () => change(words)) : text;
}

/** Whether the node is a ticked checkbox. Undefined if it is no checkbox. */
function isTicked(node: Node): boolean | undefined {
  if (node.nodeName === 'en-todo') return attribute(node, 'checked') === 'true';
  if (node.nodeName === 'input') {
    // Sites open their menus with unseen checkboxes, and a form's are no tasks.
    const isControl = attribute(node, 'role') === 'button' || isInside(node, ['form', 'nav', 'header']);
    const isBox = attribute(node, 'type')?.toLowerCase() === 'checkbox' && !isControl;
    return isBox ? attribute(node, 'checked') !== undefined : undefined;
  }
  // Notion says it by a class, Evernote by a style, and other editors by an attribute of the item.
  const state =
    /\bcheckbox-(on|off)\b/.exec(attribute(node, 'class') ?? '')?.[1] ??
    /--en-checked: ?(true|false)/.exec(attribute(node, 'style') ?? '')?.[1] ??
    (node.nodeName === 'li' ? (attribute(node, 'data-checked') ?? attribute(node, 'aria-checked')) : undefined);
  return state === undefined ? undefined : state === 'on' || state === 'true';
}

/** The node's text after its box, if it is or has a checkbox. */
export function withBox(node: Node, text: string): string | undefined {
  const ticked = isTicked(node);
  return ticked === undefined ? undefined : `${ticked ? '☑' : '☐'} ${text.trimStart()}`;
}

/** Writes each line that opens with a box as a Markdown task. */
export function withTasks(markdown: string): string {
  return markdown.replace(
    BOX_OPENS_LINE,
    (_, indent: string, box: string) => `${indent}- [${box === '☐' ? ' ' : 'x'}] `,
  );
}

function linked(words: string, href = ''): string {
  const [address, place = ''] = WEB_ADDRESS.exec(href.trim()) ?? [];
  const isWrittenOut = words.includes(place.replace(/^www\.|\/$/g, ''));
  if (!address || isWrittenOut || /[\n[\]]/.test(words)) return words;
  return `[${words}](${address.replaceAll('(', '%28').replaceAll(')', '%29')})`;
}

const struck = (words: string): string =>
  // A line keeps the signs that make it a heading, an item or a task.
  words.replace(/^((?:[ #☐☑☒-]|\d+\. )*)(\S.*)/gm, (line, signs: string, rest: string) =>
    rest.startsWith('|') || /[☑☒]/.test(signs) ? line : `${signs}(struck out: ${rest})`,
  );

/** `text` is that of the node's children. */
export function withMarks(node: Node, text: string): string {
  const name = node.nodeName;
  const style = attribute(node, 'style') ?? '';
  if (['s', 'strike', 'del'].includes(name) || /text-decoration[^;]*line-through/.test(style))
    return reworded(text, struck);
  if (name === 'sup' || /vertical-align: ?super/.test(style))
    return reworded(text, (words) => (NO_EXPONENT.test(words) ? words : `^${grouped(words)}`));
  return name === 'a' ? reworded(text, (words) => linked(words, attribute(node, 'href'))) : text;
}

/** MathML on one line: as the TeX that it was made from, if it keeps that. */
export function formulaOf(node: Node): string {
  const [tex] = node.nodeName === 'math' ? below(node, ['annotation']).map(rawText) : [];
  const source = tex ?? attribute(node, 'alttext') ?? ('value' in node ? node.value : undefined);
  if (source !== undefined) return source.trim();
  const parts = childrenOf(node).map(formulaOf).filter(Boolean);
  const [first = '', second = '', third = ''] = parts.map(grouped);
  const shapes: Partial<Record<string, string>> = {
    mfrac: `(${first}/${second})`,
    msup: `${first}^${second}`,
    msub: `${first}_${second}`,
    msubsup: `${first}_${second}^${third}`,
    msqrt: `√(${parts.join('')})`,
    mroot: `${first}^(1/${second})`,
  };
  return shapes[node.nodeName] ?? parts.join(['mtr', 'mtable'].includes(node.nodeName) ? ', ' : '');
}
