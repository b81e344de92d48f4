import type { ElementContent } from 'hast';
import type { Span } from '../../../shared/answer';
import { blanked, withoutBookkeeping } from '../../../shared/bookkeeping';
import { FRONT_MATTER } from '../../../shared/front-matter';
import { withPlainLineEnds } from '../../../shared/line-ends';
import { drawBlocksIn, drawFootnote } from './draw-blocks';
import { drawProperties } from './draw-properties';
import type { Drawing } from './drawing';
import type { Highlights, Layout } from './layout';
import { withCommentsOnOneLine } from './long-comments';
import { documentParser, markdownParser } from './markdown-grammar';
import { orgParser } from './org-grammar';
import { referencesOf } from './references';
import { cutBetweenBlocks, cutBetweenLines } from './sections';

const PARSERS = { markdown: markdownParser, org: orgParser, document: documentParser };
// Longer front matter is drawn as ordinary text, which can be cut into sections.
const MAX_FRONT_MATTER_CHARS = 20_000;
const CODE_OR_PROSE = /(^[ \t-]*```[^]*?```)|[^]+?(?=^[ \t-]*```|$(?![^]))/gm;

/** Logseq indents bullets by a tab under a line that has none, such as a heading, and Markdown would take them for code. */
function withOutlinesAsLists(text: string): string {
  let isInCode = false;
  let isUnderBullet = false;
  let isInOutline = false;
  return text.replace(/^.+/gm, (line) => {
    if (/^(?:```|~~~)/.test(line)) isInCode = !isInCode;
    if (/^\S/.test(line)) {
      isUnderBullet = /^(?:[-+*]|\d+[.)])(?:\s|$)/.test(line);
      isInOutline = false;
    }
    isInOutline ||= !isInCode && !isUnderBullet && /^\t+-(?: |$)/.test(line);
    return isInOutline ? line.replace(/^\t/, ' ') : line;
  });
}

/** The text as its editor would read it. It keeps its length, so offsets hold. */
function forParser(text: string): string {
  const outlined = withOutlinesAsLists(text);
  return outlined.replace(CODE_OR_PROSE, (part, code?: string) => code ?? withoutBookkeeping(part));
}

/** Parses all of a note once, so that a footnote or a link's address may stand anywhere, and lays out `part` of it. */
export async function layOutMarkup(text: string, syntax: keyof typeof PARSERS, part: Span): Promise<Layout> {
  const lines = withPlainLineEnds(text);
  const frontMatter = (syntax === 'markdown' && FRONT_MATTER.exec(lines.slice(0, MAX_FRONT_MATTER_CHARS))?.[0]) || '';
  const source = syntax === 'document' ? lines : forParser(blanked(frontMatter) + lines.slice(frontMatter.length));
  const tree = PARSERS[syntax].parse(syntax === 'markdown' ? withCommentsOnOneLine(source) : source);
  const references = referencesOf(source, tree, part);
  const note = {
    source,
    syntax,
    references,
    typeset: references.hasMaths ? (await import('./maths')).typeset : undefined,
    colour: references.hasCode ? (await import('./code-colours')).colour : undefined,
  };

  function drawBody(drawing: Drawing): ElementContent[] {
    const properties = drawing.section.start === 0 ? drawProperties(frontMatter, drawing.highlights) : [];
    return [...properties, ...drawBlocksIn(tree.topNode, drawing)];
  }

  // The first section holds all of the front matter, however long.
  const body = cutBetweenBlocks(source, tree, { start: Math.max(part.start, frontMatter.length), end: part.end });
  if (body[0]) body[0].start = part.start;
  const parts = [
    ...body.map((section) => ({ section, draw: drawBody })),
    ...Array.from(references.footnotes.values()).flatMap(({ node, number }) =>
      cutBetweenLines(source, { start: node.from, end: node.to }).map((section) => ({
        section,
        draw: (drawing: Drawing) => drawFootnote(node, number, drawing),
      })),
    ),
  ];
  return {
    sections: parts.map(({ section }) => section),
    draw(index: number, highlights: Highlights) {
      const wanted = parts[index];
      return wanted?.draw({ ...note, section: wanted.section, highlights }) ?? [];
    },
  };
}
