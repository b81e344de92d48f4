import { stripVTControlCharacters } from 'node:util';
import { z } from 'zod';
import { decode } from './decode';
import type { Document } from './document';
import { readMarkdown } from './markdown';

// Jupyter stores a text whole, or as a list of its lines.
const lines = z.union([z.string(), z.array(z.string()).transform((all) => all.join(''))]).default('');
const outputSchema = z.object({ text: lines, data: z.object({ 'text/plain': lines }).optional() });
const cellSchema = z.object({ cell_type: z.string(), source: lines, outputs: z.array(outputSchema).default([]) });
const notebookSchema = z.object({
  cells: z.array(cellSchema),
  metadata: z.object({ language_info: z.object({ name: z.string().default('') }).optional() }).optional(),
});

// A result is worth finding, and a training log is not.
const OUTPUT_CHARS = 2000;

function fenced(code: string, language = ''): string {
  const fence = code.includes('```') ? '~~~~' : '```';
  return code.trim() && `${fence}${language}\n${code.trimEnd()}\n${fence}`;
}

function printed({ text, data }: z.output<typeof outputSchema>): string {
  const all = stripVTControlCharacters(text || (data?.['text/plain'] ?? ''));
  return all.length > OUTPUT_CHARS ? `${all.slice(0, OUTPUT_CHARS).toWellFormed()}…` : all;
}

/** A Jupyter notebook: its prose, its code, and what the code printed. */
export function read(bytes: Uint8Array): Document {
  const { cells, metadata } = notebookSchema.parse(JSON.parse(decode(bytes)));
  const parts = cells.flatMap(({ cell_type: kind, source, outputs }) =>
    kind === 'code'
      ? [fenced(source, metadata?.language_info?.name), ...outputs.map((it) => fenced(printed(it)))]
      : source,
  );
  return readMarkdown(parts.filter(Boolean).join('\n\n'));
}
