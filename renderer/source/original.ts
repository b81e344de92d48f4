import type { ScannedWord } from '../../shared/scan';
import { piecesHolding } from './pdf-marks';

/** A file that is shown as it looks, and not as its text. */
export interface Original {
  folder: string;
  path: string;
  /** The file is read again when its text changes. */
  text: string;
  cited: { page: number; quote: string; before: string; ocr?: true };
}

/** The words that OCR read, unseen over their picture, with those of the quote marked. */
export function scanLayer(words: ScannedWord[], quote: string, before: string): HTMLElement {
  const texts = words.map(({ text }) => text);
  const marked = new Set(piecesHolding(texts, quote, before).map(({ piece }) => piece));
  const layer = Object.assign(document.createElement('div'), { className: 'scan-layer' });
  for (const [i, { text, box }] of words.entries()) {
    const word = Object.assign(document.createElement(marked.has(i) ? 'mark' : 'span'), { textContent: `${text} ` });
    const [left, top, width, height] = box.map((share) => `${share * 100}%`);
    Object.assign(word.style, { left, top, width, height });
    layer.append(word);
  }
  return layer;
}
