import type { BlockContent, PhrasingContent, RootContent } from 'mdast';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Sentence } from '../../shared/answer';
import { isWebAddress } from '../../shared/web-address';
import { splitAtMarks, toMarkdown } from './sentence-marks';

const parser = unified().use(remarkParse).use(remarkGfm);
// The chat's title and its questions take the first two.
const HEADING_LEVELS_ABOVE = 2;

/**
 * A model's answer as the screen parses it, with what `after` gives at the end of each sentence.
 * As on the screen, HTML is text, an image is its description, and only links to the web are links.
 */
export function writtenTree(sentences: Sentence[], after: (sentence: Sentence) => PhrasingContent[]): BlockContent[] {
  function endOf(number: number): PhrasingContent[] {
    const sentence = sentences[number];
    return sentence ? after(sentence) : [];
  }

  function marked(text: string): PhrasingContent[] {
    return splitAtMarks(text).flatMap((piece) =>
      typeof piece === 'number' ? endOf(piece) : [{ type: 'text', value: piece }],
    );
  }

  /** Code cannot hold a footnote's sign, so its signs go after it. */
  function unmarked(code: string): { value: string; ends: PhrasingContent[] } {
    const pieces = splitAtMarks(code);
    return {
      value: pieces.filter((piece) => typeof piece === 'string').join(''),
      ends: pieces.filter((piece) => typeof piece === 'number').flatMap(endOf),
    };
  }

  const paragraphOf = (children: PhrasingContent[]): RootContent[] =>
    children.length > 0 ? [{ type: 'paragraph', children }] : [];

  function inline(node: PhrasingContent): PhrasingContent[] {
    switch (node.type) {
      case 'text':
      case 'html':
        return marked(node.value);
      case 'inlineCode': {
        const { value, ends } = unmarked(node.value);
        return [{ type: 'inlineCode', value }, ...ends];
      }
      case 'image':
      case 'imageReference':
        return marked(node.alt ?? '');
      case 'link': {
        const children = node.children.flatMap(inline);
        return isWebAddress(node.url) ? [{ type: 'link', url: node.url, children }] : children;
      }
      case 'linkReference':
        return node.children.flatMap(inline);
      // The model's own footnotes must not pass for citations.
      case 'footnoteReference':
        return [];
      case 'break':
        return [node];
      default:
        return [{ ...node, children: node.children.flatMap(inline) }];
    }
  }

  function block(node: RootContent): RootContent[] {
    switch (node.type) {
      case 'code': {
        const { value, ends } = unmarked(node.value);
        const opening = unmarked(`${node.lang ?? ''} ${node.meta ?? ''}`);
        const lang = /^[\w+#-]+/.exec(opening.value)?.[0];
        return [{ type: 'code', lang, value }, ...paragraphOf([...opening.ends, ...ends])];
      }
      case 'html':
        return paragraphOf(marked(node.value));
      case 'heading': {
        const depth = Math.min(node.depth + HEADING_LEVELS_ABOVE, 6) as typeof node.depth;
        return [{ ...node, depth, children: node.children.flatMap(inline) }];
      }
      case 'paragraph':
      case 'tableCell':
        return [{ ...node, children: node.children.flatMap(inline) }];
      case 'definition':
        return [];
      case 'footnoteDefinition':
        return node.children.flatMap(block);
      default:
        return ['children' in node ? ({ ...node, children: node.children.flatMap(block) } as RootContent) : node];
    }
  }

  return parser.parse(toMarkdown(sentences)).children.flatMap(block) as BlockContent[];
}
