import { z } from 'zod';
import { FootnoteError } from '../../../../shared/errors';
import type { Document } from './document';
import { readMarkdown } from './markdown';

const words = z.string().optional();
const canvasSchema = z.object({
  nodes: z
    .array(
      z.object({
        id: words,
        x: z.number().default(0),
        y: z.number().default(0),
        text: words,
        label: words,
        file: words,
        url: words,
      }),
    )
    .default([]),
  edges: z.array(z.object({ fromNode: words, toNode: words, label: words })).default([]),
});

function parseCanvas(json: string): z.output<typeof canvasSchema> {
  try {
    return canvasSchema.parse(JSON.parse(json.trim() || '{}'));
  } catch {
    throw new FootnoteError('unreadable', 'It is damaged: it is not the JSON of a canvas.');
  }
}

/** An Obsidian canvas: its cards from the top down, then its labelled arrows. */
export function readCanvas(json: string): Document {
  const { nodes, edges } = parseCanvas(json);
  const cards = nodes
    .toSorted((a, b) => a.y - b.y || a.x - b.x)
    .map(({ id, text, label, file, url }) => ({
      id,
      text: text ?? (file && `[[${file}]]`) ?? url ?? (label && `## ${label}`) ?? '',
    }));
  const names = new Map(cards.map(({ id, text }) => [id, text.slice(0, 80).replace(/^#+ |\n[^]*/g, '')]));
  const arrows = edges.flatMap(({ fromNode, toNode, label }) =>
    label ? `${names.get(fromNode) ?? ''} → ${label} → ${names.get(toNode) ?? ''}` : [],
  );
  return readMarkdown([...cards.map(({ text }) => text), ...arrows].filter(Boolean).join('\n\n'));
}
