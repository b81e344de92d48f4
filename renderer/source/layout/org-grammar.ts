// Org as a dialect of @lezer/markdown, which brings lists, paragraphs and exact offsets. It yields Markdown's nodes where it can.
import {
  Autolink,
  parser as commonMark,
  Strikethrough,
  Table,
  type BlockContext,
  type BlockParser,
  type Element,
  type InlineParser,
  type Line,
} from '@lezer/markdown';
import { fenceRule, footnoteRule, inlineRule, lineRule, restOf, SHARED_SYNTAX } from './grammar-rules';

const SETTINGS =
  'startup|options|property|(?:seq_|typ_)?todo|tags|setupfile|name|results|tblfm|attr_\\w+|(?:latex|html)_\\w+';
const TABLE_RULE = /^\|-/;

const isAtMargin = (_: BlockContext, line: Line): boolean => line.pos === 0;

/** Org's emphasis stands between spaces or punctuation, so that paths and sums keep their signs. */
function emphasis(name: string, sign: string, inner: 'Label' | 'CodeText'): InlineParser {
  const words = String.raw`(?<${inner}>[^\s${sign}](?:[^]{0,1000}?\S)??)`;
  const pattern = String.raw`(?<![^\s\-({'"“‘])[${sign}]${words}[${sign}](?![^\s\-.,;:!?'")}[”’])`;
  return inlineRule(name, sign, new RegExp(pattern, 'dy'));
}

function tableRow(cx: BlockContext, line: Line, name: string): Element {
  const children = Array.from(line.text.matchAll(/\|([^|]*)/g)).flatMap(({ 1: written = '', index }) => {
    const bar = cx.lineStart + index;
    const words = written.trim();
    const from = bar + 1 + written.indexOf(words);
    const cell =
      words === '' ? [] : [cx.elt('TableCell', from, from + words.length, cx.parser.parseInline(words, from))];
    return [cx.elt('TableDelimiter', bar, bar + 1), ...cell];
  });
  return cx.elt(name, cx.lineStart + line.pos, cx.lineStart + line.text.length, children);
}

/** Every line that opens with a bar is a row. The first is a header if a rule follows it. */
const table: BlockParser = {
  name: 'OrgTable',
  before: 'FencedCode',
  endLeaf: (_, line) => restOf(line).startsWith('|'),
  parse(cx, line) {
    if (!restOf(line).startsWith('|')) return false;
    const from = cx.lineStart + line.pos;
    const rows: Element[] = [];
    do {
      const isHeader = rows.length === 0 && TABLE_RULE.test(cx.peekLine().trim());
      if (!TABLE_RULE.test(restOf(line))) rows.push(tableRow(cx, line, isHeader ? 'TableHeader' : 'TableRow'));
    } while (cx.nextLine() && restOf(line).startsWith('|'));
    cx.addElement(cx.elt('Table', from, cx.prevLineEnd(), rows));
    return true;
  },
};

export const orgParser = commonMark.configure([
  { defineNodes: Table.defineNodes },
  { defineNodes: Strikethrough.defineNodes },
  Autolink,
  SHARED_SYNTAX,
  {
    defineNodes: [
      'Underline',
      'Timestamp',
      'Tags',
      ...['OrgHeading', 'OrgTitle', 'OrgKeyword', 'OrgLiteral'].map((name) => ({ name, block: true })),
    ],
    parseBlock: [
      lineRule('OrgHeading', /^\*+ +(?<Label>.*?)(?:(?<!\s)\s+(?<Tags>:[^\s:]\S*:))?(?<!\s)\s*$|^\*+ +$/d, isAtMargin),
      lineRule('OrgTitle', /^#\+title: *(?<Label>.*)/di),
      lineRule('OrgKeyword', new RegExp(String.raw`^#\+(?!(?:${SETTINGS}):)(?<Name>\w+): *(?<Label>.*)`, 'di')),
      lineRule('CommentBlock', /^#(?: |$|(?=\+\w+:))(?<CodeText>.*)/d),
      lineRule('OrgLiteral', /^:(?: |$)(?<CodeText>.*)/d),
      fenceRule('MathBlock', /^\\\[(?!.*\\\].*\S)/, /\\\]/),
      fenceRule('MathBlock', /^(?=\\begin\{)/, /(?<=\\end\{(?:equation|align|gather)\*?\})|^\s*$/),
      footnoteRule(/^\[fn:(?<Name>[\w-]+)\][ \t]+/d),
      table,
    ],
    parseInline: [
      inlineRule('WikiLink', '[', /\[\[(?<Target>[^[\]\n]{1,2000})\](?:\[(?<Label>[^[\]]{1,500})\])?\]/dy),
      inlineRule('FootnoteReference', '[', /\[fn:(?<Name>[\w-]+)\]/dy),
      inlineRule('InlineFootnote', '[', /\[fn:[\w-]*:(?<Label>(?:[^[\]]|\[\[.{1,500}?\]\]){1,2000})\]/dy),
      inlineRule('Timestamp', '<[', /[<[](?<Name>\d{4}-\d\d-\d\d[^\]>\n]{0,40})[\]>]/dy),
      inlineRule('Math', '\\', /\\\((?<CodeText>[^]{1,1000}?)\\\)/dy),
      inlineRule('DisplayMath', '\\', /\\\[(?<CodeText>[^]{1,5000}?)\\\]/dy),
      inlineRule('HardBreak', '\\', /\\\\ *\n/y),
      emphasis('StrongEmphasis', '*', 'Label'),
      emphasis('Emphasis', '/', 'Label'),
      emphasis('Underline', '_', 'Label'),
      emphasis('Strikethrough', '+', 'Label'),
      emphasis('InlineCode', '=', 'CodeText'),
      emphasis('InlineCode', '~', 'CodeText'),
    ],
  },
  { remove: ['LinkReference', 'IndentedCode', 'FencedCode', 'Blockquote', 'ATXHeading', 'HTMLBlock', 'SetextHeading'] },
  { remove: ['Escape', 'Entity', 'InlineCode', 'HTMLTag', 'Emphasis', 'HardBreak', 'Link', 'Image', 'LinkEnd'] },
]);
