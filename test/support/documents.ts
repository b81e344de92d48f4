import { strToU8, zipSync } from 'fflate';

/**
 * A PDF whose pages hold `[x, y from the top, text]` in 10-point Helvetica, drawn in the order given.
 * A page may also hold `{ annotation }` in PDF's own syntax, and one picture from `pictureOf`, which fills its foot.
 * `letters` says what characters the font's codes stand for.
 */
export function pdfOf(pages, trailer = '', letters = {}) {
  const hex = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');
  const mapped = Object.entries(letters).map(([code, text]) => `<${hex(code).slice(2)}> <${hex(text)}>`);
  const stream = (content, about = '') => `<< ${about} /Length ${content.length} >>\nstream\n${content}\nendstream`;
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, i) => `${5 + 3 * i} 0 R`).join(' ')}] >>`,
    `<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica ${mapped.length > 0 ? '/ToUnicode 4 0 R' : ''} >>`,
    stream(
      `1 begincodespacerange <00> <ff> endcodespacerange ${mapped.length} beginbfchar ${mapped.join(' ')} endbfchar`,
    ),
    ...pages.flatMap((items, i) => {
      const { jpeg, width, height } = items.find((item) => item.jpeg) ?? {};
      const drawn = jpeg ? [`q 600 0 0 ${(600 * height) / width} 0 0 cm /P Do Q`] : [];
      const typed = items.filter(Array.isArray).map(([x, y, text]) => `BT /F 10 Tf ${x} ${800 - y} Td (${text}) Tj ET`);
      const annotations = items.flatMap(({ annotation }) => (annotation ? `<< /Type /Annot ${annotation} >>` : []));
      const resources = `/Font << /F 3 0 R >> ${jpeg ? `/XObject << /P ${7 + 3 * i} 0 R >>` : ''}`;
      const picture = `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceRGB /BitsPerComponent 8 /Filter /DCTDecode`;
      return [
        `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 600 800] /Resources << ${resources} >> /Annots [${annotations.join(' ')}] /Contents ${6 + 3 * i} 0 R >>`,
        stream([...drawn, ...typed].join('\n')),
        jpeg ? stream(jpeg.toString('latin1'), picture) : 'null',
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [i, object] of objects.entries()) {
    table += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${i + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${file}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF`,
    'latin1',
  );
}

export const LOCKED = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >>`;

export function zipOf(parts) {
  const entries = Object.entries(parts).map(([name, part]) => [name, typeof part === 'string' ? strToU8(part) : part]);
  return Buffer.from(zipSync(Object.fromEntries(entries), { level: 1 }));
}

const OFFICE = 'http://schemas.openxmlformats.org';
export const wordPart = (root, xml) =>
  `<w:${root} xmlns:w="${OFFICE}/wordprocessingml/2006/main" xmlns:m="${OFFICE}/officeDocument/2006/math" xmlns:r="${OFFICE}/officeDocument/2006/relationships">${xml}</w:${root}>`;

/** A Word file of `[text, style]` paragraphs. A paragraph may also be given as its XML. */
export function docxOf(paragraphs, extraParts = {}) {
  const xmlOf = ([text, style]) =>
    `${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}<w:r><w:t>${text}</w:t></w:r>`;
  const body = paragraphs.map((it) => `<w:p>${typeof it === 'string' ? it : xmlOf(it)}</w:p>`);
  return zipOf({ 'word/document.xml': wordPart('document', `<w:body>${body.join('')}</w:body>`), ...extraParts });
}

/** An OpenDocument file of the kind `text`, `presentation` or `spreadsheet`. */
export function openDocumentOf(kind, xml, extraParts = {}) {
  const spaces = { office: 'office', text: 'text', table: 'table', draw: 'drawing', presentation: 'presentation' };
  const names = Object.entries(spaces).map(
    ([it, name]) => `xmlns:${it}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  return zipOf({
    mimetype: `application/vnd.oasis.opendocument.${kind}`,
    'content.xml': `<office:document-content ${names.join(' ')}><office:body><office:${kind}>${xml}</office:${kind}></office:body></office:document-content>`,
    ...extraParts,
  });
}

/** Slides of `[title, text]`. */
export function pptxOf(slides) {
  const shape = (text, role = '') =>
    `<p:sp><p:nvSpPr><p:nvPr>${role}</p:nvPr></p:nvSpPr><p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody></p:sp>`;
  const names = `xmlns:p="${OFFICE}/presentationml/2006/main" xmlns:a="${OFFICE}/drawingml/2006/main"`;
  const parts = slides.map(([title, text], i) => [
    `ppt/slides/slide${i + 1}.xml`,
    `<p:sld ${names}><p:cSld><p:spTree>${shape(title, '<p:ph type="title"/>')}${shape(text)}</p:spTree></p:cSld></p:sld>`,
  ]);
  return zipOf({ 'ppt/presentation.xml': `<p:presentation ${names}/>`, ...Object.fromEntries(parts) });
}

/** A book whose chapters are given as HTML. Its files are named against their order. */
export function epubOf(chapters, extraParts = {}) {
  const ids = chapters.map((_, i) => `c${chapters.length - i}`);
  const items = ids.map((id) => `<item id="${id}" href="${id}.xhtml" media-type="application/xhtml+xml"/>`).join('');
  return zipOf({
    mimetype: 'application/epub+zip',
    'META-INF/container.xml': '<container><rootfiles><rootfile full-path="book.opf"/></rootfiles></container>',
    'book.opf': `<package><manifest>${items}</manifest><spine>${ids.map((id) => `<itemref idref="${id}"/>`).join('')}</spine></package>`,
    ...Object.fromEntries(chapters.map((html, i) => [`${ids[i]}.xhtml`, `<html><body>${html}</body></html>`])),
    ...extraParts,
  });
}
