import type { Span } from '../../../../shared/answer';

const FOLDER = /(?:^|\/)[\W\d_]*templates?\//i;
const PLACEHOLDER = /\{\{ ?(?:date|time|title)\b[^{}\n]{0,40}\}\}|<%.{0,3}tp\.|\$\{?FOAM_/;
const SENTENCE = /^[^#\n]*(?<!\p{L})(?:\p{L}+,? ){7}/mu;
const SAMPLE_CHARS = 2000;

function isTemplate(notePath: string, body: string): boolean {
  const inFolder = FOLDER.exec(notePath);
  const isNamed = /template[^/]*$/i.test(notePath);
  const opening = body.slice(0, SAMPLE_CHARS);
  // Further down, as in cpp/templates, the folder may be about them. Then its notes have sentences.
  if (inFolder) return inFolder.index === 0 || PLACEHOLDER.test(opening) || !SENTENCE.test(opening);
  return isNamed && PLACEHOLDER.test(opening) && !SENTENCE.test(opening);
}

/** The parts of a note that are a form to fill in: all of it, or Logseq's blocks with `template::`. */
export function templatesIn(notePath: string, body: string): Span[] {
  if (isTemplate(notePath, body)) return [{ start: 0, end: body.length }];
  const spans: Span[] = [];
  let bullet = { start: 0, depth: 0 };
  let open: (Span & { depth: number }) | undefined;
  for (const { 1: indent, index } of body.matchAll(/^(?:([ \t]*)-(?: |$)|[ \t]*template:: )/gm)) {
    if (indent === undefined) {
      if (!open) spans.push((open = { ...bullet, end: body.length }));
      continue;
    }
    bullet = { start: index, depth: indent.length };
    if (!open || bullet.depth > open.depth) continue;
    open.end = index;
    open = undefined;
  }
  return spans;
}
