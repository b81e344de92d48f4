/** A word that OCR has read. */
export interface ScannedWord {
  text: string;
  /** Left, top, width and height, as shares of the page or picture as it is shown. */
  box: [number, number, number, number];
}

export type ScannedLine = ScannedWord[];

/** What OCR has read on one page. A picture is one page. */
export interface ScannedPage {
  page: number;
  paragraphs: ScannedLine[][];
}

// OCR gives each character of Chinese and Japanese as a word.
const SPACE_INSIDE_WORD = /(?<=[\u3000-\u9fff\uff00-\uffef]) (?=[\u3000-\u9fff\uff00-\uffef])/g;

/** The page's paragraphs, each as the texts of its lines. */
export function paragraphsIn({ paragraphs }: ScannedPage): string[][] {
  const textOf = (line: ScannedLine): string => line.map(({ text }) => text).join(' ');
  return paragraphs.map((lines) => lines.map((line) => textOf(line).replace(SPACE_INSIDE_WORD, '')));
}
