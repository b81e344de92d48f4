import type { Citation } from '../../shared/answer';

/** What the source pane opens. */
export type Place = Omit<Citation, 'n'>;
