import { createContext } from 'react';
import type { Citation, Hit } from '../../shared/answer';

/** What the source pane opens. With an empty quote, it is the whole note. */
export type Place = Omit<Citation, 'n'>;

/** `among` is the citations that next and previous go through. */
export type Open = (place: Place, among?: Place[]) => void;

/** What the source pane has open. */
export const OpenPlaceContext = createContext<Place | undefined>(undefined);

export const keyOf = ({ folder = '', path, start, end }: Place): string => `${start}:${end}:${folder}/${path}`;

export function placeOf({ folder, path, start, end, text, page }: Hit): Place {
  return { folder, path, start, end, quote: text, page, passage: { start, end }, before: '' };
}
