import type { Element, ElementContent, Root } from 'hast';
import type { Sentence } from '../../shared/answer';

// Markdown will not make this noncharacter from an entity, and we remove it from the text, so no text can forge a mark.
const FENCE = '\ufdd0';
const MARK = new RegExp(` ?${FENCE}(\\d+)${FENCE}`);
const TABLE_RULE = /^[\s:-]*\|[\s|:-]*$/;

/** The answer as one Markdown text, with a numbered mark after each sentence. */
export function toMarkdown(sentences: Sentence[]): string {
  return sentences
    .map(({ lead, text }, i) => {
      const clean = (lead + text).replaceAll(FENCE, '');
      const mark = `${FENCE}${i}${FENCE}`;
      if (TABLE_RULE.test(text)) return clean;
      // Nothing may follow a closing fence on its line, or a table row's last bar.
      if (/\n\s*(?:```|~~~)$/.test(clean))
        return `${clean}\n${' '.repeat(lead.length - lead.lastIndexOf('\n') - 1)}${mark}`;
      return clean.endsWith('|') ? `${clean.slice(0, -1)} ${mark}|` : `${clean} ${mark}`;
    })
    .join('');
}

/** The text between the marks, and in place of each mark the number of the sentence that it ends. */
export function splitAtMarks(text: string): (string | number)[] {
  // Text and numbers alternate, with text at both ends.
  return text
    .split(MARK)
    .map((piece, i) => (i % 2 === 1 ? Number(piece) : piece))
    .filter((piece) => piece !== '');
}

function span(properties: Element['properties'], children: ElementContent[] = []): Element {
  return { type: 'element', tagName: 'span', properties, children };
}

/** A rehype plugin that wraps each sentence's text in spans that name it, and puts an empty one at each mark. */
export function markSentences(): (tree: Root) => void {
  return (tree) => {
    // Backwards, since a sentence's number comes at its end.
    let sentence = -1;
    const markAll = (nodes: ElementContent[]): ElementContent[] => nodes.toReversed().flatMap(mark).toReversed();
    function mark(node: ElementContent): ElementContent[] {
      if (node.type === 'element') return [{ ...node, children: markAll(node.children) }];
      if (node.value.trim() === '') return [node];
      return splitAtMarks(node.value)
        .toReversed()
        .map((piece) => {
          if (typeof piece === 'string') return span({ dataSentence: sentence }, [{ type: 'text', value: piece }]);
          sentence = piece;
          return span({ dataEnds: piece });
        });
    }
    tree.children = markAll(tree.children as ElementContent[]);
  };
}
