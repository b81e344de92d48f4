// A page draws Arabic and Hebrew from the left, and pdf.js turns each run round to put it in reading order.
// That also turns round the letters of a glyph that stands for several, such as lam with alef. This puts them right.
import type { PDFPageProxy } from 'pdfjs-dist';

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/g;

const lettersIn = (text: string): string[] => text.match(RIGHT_TO_LEFT) ?? [];

/** The letters of each glyph, in the order in which the page draws them. */
async function glyphsOf(page: PDFPageProxy, showText: number): Promise<string[][]> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const runs = (argsArray as [({ unicode?: string } | number | null)[]][]).filter((_, i) => fnArray[i] === showText);
  return runs.flatMap(([run]) => run.map((glyph) => lettersIn((typeof glyph === 'object' && glyph?.unicode) || '')));
}

/** Takes the texts of a page's pieces in the order in which they are drawn, and `showText` from pdf.js's `OPS`. */
export async function withGlyphsUnturned(texts: string[], page: PDFPageProxy, showText: number): Promise<string[]> {
  const asDrawn = texts.flatMap((text) => lettersIn(text).toReversed());
  if (asDrawn.length === 0) return texts;
  const glyphs = await glyphsOf(page, showText);
  // Where the two accounts of the page differ, nothing can be matched up.
  if (!glyphs.flat().join('').startsWith(asDrawn.join(''))) return texts;

  const mended = glyphs.flatMap((letters) => letters.toReversed());
  let drawn = 0;
  return texts.map((text) => {
    drawn += lettersIn(text).length;
    let at = drawn;
    return text.replace(RIGHT_TO_LEFT, (letter) => mended[--at] ?? letter);
  });
}
