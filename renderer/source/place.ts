import type { Citation, Hit } from '../../shared/answer';

/** What the source pane opens. With an empty quote, it is the whole note. */
export type Place = Omit<Citation, 'n'>;

/** `among` is the citations that next and previous go through. */
export type Open = (place: Place, among?: Place[]) => void;

export function placeOf({ path, start, end, text, page }: Hit): Place {
  return { path, start, end, quote: text, page, passage: { start, end }, before: '' };
}
