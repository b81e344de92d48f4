/** The parts of a pdf.js annotation that Footnote reads. */
export interface PdfAnnotation {
  subtype: string;
  /** Left, bottom, right and top, in the page's own units. */
  rect: number[];
  hidden?: boolean;
  password?: boolean;
  contentsObj?: { str: string };
  fieldValue?: string | string[] | null;
  options?: { exportValue: string; displayValue: string }[];
  checkBox?: boolean;
  radioButton?: boolean;
  /** What `fieldValue` is when this checkbox or radio button is on. */
  exportValue?: string;
  buttonValue?: string;
}

function valueOf(field: PdfAnnotation): string {
  const { fieldValue, options, checkBox, radioButton } = field;
  if (checkBox || radioButton) return fieldValue === (checkBox ? field.exportValue : field.buttonValue) ? '☒' : '☐';
  const shown = (value: string): string => options?.find((it) => it.exportValue === value)?.displayValue ?? value;
  return [fieldValue ?? []].flat().map(shown).join(', ');
}

/** The value of a form's field, or the words of a comment. A popup only repeats the comment that it belongs to. */
export function writtenIn(annotation: PdfAnnotation): string {
  const { subtype, hidden, password, contentsObj } = annotation;
  if (hidden || password || subtype === 'Popup' || subtype === 'Link') return '';
  const text = subtype === 'Widget' ? valueOf(annotation) : (contentsObj?.str ?? '');
  return text.replace(/\s+/g, ' ').trim();
}
