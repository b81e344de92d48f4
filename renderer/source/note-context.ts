import { createContext } from 'react';
import type { Place } from './place';

export interface ShownNote {
  folder: string;
  /** The note that links and images are relative to. */
  from: string;
  follow: (place: Place) => void;
  /** The notes, and parts of notes, that this one is drawn inside, with itself last. */
  nesting: string[];
  /** Changes when any note of the folder does. */
  revision: unknown;
}

export const NoteContext = createContext<ShownNote>({
  folder: '',
  from: '',
  follow: () => undefined,
  nesting: [],
  revision: 0,
});
