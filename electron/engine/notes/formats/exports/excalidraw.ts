import { z } from 'zod';
import type { Entry } from '../entries';

const words = z.string().optional();
const elementSchema = z.object({ y: z.number(), text: words, originalText: words, isDeleted: z.boolean().optional() });

/** The labels of a drawing, from the top down. `text` is wrapped to fit its shape, and `originalText` is not. */
export const excalidraw = z
  .object({ type: z.literal('excalidraw'), elements: z.array(elementSchema) })
  .transform(({ elements }): Entry[] => {
    const shown = elements.filter(({ isDeleted }) => !isDeleted).sort((a, b) => a.y - b.y);
    const labels = shown.flatMap(({ text, originalText }) => originalText ?? text ?? []);
    return [{ name: 'Drawing', markdown: labels.join('\n\n') }];
  });
