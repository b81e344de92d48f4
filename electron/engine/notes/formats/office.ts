import { parseOffice, type OfficeContentNode, type SupportedFileType } from 'officeparser';
import { extensionOf } from '../../../../shared/note-name';
import { slice } from '../../text/spans';
import { checkedArchive } from './archive';
import { decode } from './decode';
import type { Document, ReadContext } from './document';
import { documentOf, type Entry } from './entries';
import { htmlToMarkdown } from './html';
import { readMarkdown } from './markdown';
import { officeHtml } from './office-html';
import { withListsStated } from './word-lists';

const markdownOf = (nodes: OfficeContentNode[]): string => htmlToMarkdown(officeHtml(nodes));

function sourceOf(bytes: Uint8Array, fileType: string): Buffer {
  if (fileType === 'rtf') return Buffer.from(bytes);
  return fileType === 'tex' ? Buffer.from(decode(bytes)) : checkedArchive(bytes, withListsStated);
}

function slideOf({ children = [], notes = [], comments = [] }: OfficeContentNode, i: number): Entry {
  const title = children.find(({ type }) => type === 'heading');
  const spoken = markdownOf(notes);
  const shown = markdownOf([...children.filter((child) => child !== title), ...comments]);
  return {
    name: [`Slide ${i + 1}`, title?.text?.trim()].filter(Boolean).join(': '),
    markdown: spoken ? `${shown}\n\nSpeaker notes: ${spoken}` : shown,
  };
}

/** Names each block by the two outermost headings above it, since the first is often only the book's title. */
function withChapters(book: Document): Document {
  let headings: string[] = [];
  const blocks = book.blocks.map((block) => {
    if (block.kind === 'heading')
      headings = [
        ...block.outline,
        slice(book.text, block)
          .replace(/^\s*#+/, '')
          .trim(),
      ];
    return { ...block, part: headings.slice(0, 2).join(' › ') || undefined };
  });
  return { ...book, blocks };
}

/** Word, OpenDocument text, RTF, slides, EPUB and LaTeX. */
export async function read(bytes: Uint8Array, { file }: ReadContext): Promise<Document> {
  const extension = extensionOf(file);
  const source = sourceOf(bytes, extension);
  const { content, auxiliary } = await parseOffice(source, {
    fileType: extension as SupportedFileType,
    // The pictures themselves are gone by now. This keeps their descriptions.
    extractAttachments: true,
    ignoreSlideMasters: true,
    ignorePageGeometry: true,
    onWarning: () => undefined,
  });
  if (content.some(({ type }) => type === 'slide')) return documentOf(content.map(slideOf));

  // Each section of a document may repeat the same header.
  const margins = (nodes: OfficeContentNode[] = []): string[] => [...new Set(nodes.map((node) => markdownOf([node])))];
  const parts = [markdownOf(content), ...margins(auxiliary?.headers), ...margins(auxiliary?.footers)];
  const document = readMarkdown(parts.filter(Boolean).join('\n\n'));
  return extension === 'epub' ? withChapters(document) : document;
}
