// The library sees only the numbering that a paragraph states itself. Word also takes it from the paragraph's style.
import { strFromU8, strToU8, type Unzipped } from 'fflate';

const STYLE = /<w:style [^>]*w:styleId="([^"]*)"[^]*?<\/w:style>/g;
const NUMBERING = /<w:numPr>[^]{0,300}?<w:numId [^]*?<\/w:numPr>/;
const PARAGRAPH_SETTINGS = /(?<=<w:pPr>)[^]*?(?=<\/w:pPr>)/g;

/** A numbered heading stays a heading. */
function numberingByStyle(styles: string): Map<string, string | undefined> {
  const ofLists = Array.from(styles.matchAll(STYLE)).filter(([style]) => !style.includes('<w:outlineLvl'));
  return new Map(ofLists.map(([style, id = '']) => [id, NUMBERING.exec(style)?.[0]]));
}

/** The parts of a Word file, with each paragraph's numbering written out in it. */
export function withListsStated(parts: Unzipped): Unzipped {
  const { 'word/document.xml': body, 'word/styles.xml': styles = new Uint8Array() } = parts;
  if (!body) return parts;
  const byStyle = numberingByStyle(strFromU8(styles));
  const stated = strFromU8(body).replace(PARAGRAPH_SETTINGS, (settings) => {
    const own = NUMBERING.exec(settings)?.[0];
    // The list numbered 0 is none: it takes a paragraph out of its style's list.
    if (own) return own.includes('<w:numId w:val="0"') ? settings.replace(own, '') : settings;
    return settings + (byStyle.get(/<w:pStyle w:val="([^"]*)"/.exec(settings)?.[1] ?? '') ?? '');
  });
  return { ...parts, 'word/document.xml': strToU8(stated) };
}
