import { useRef, useState } from 'react';
import { useStable } from '../controls/use-stable';
import { keyOf, type Open, type Place } from './place';
import type { ScrollPosition } from './scroll-position';

/** One opening of a place. Opening the same place again is another visit. */
export interface Visit {
  place: Place;
  /** Where the reader was when they followed a link from it. */
  leftAt?: ScrollPosition;
}

export interface Reader {
  place?: Place;
  visit?: Visit;
  /** Where it stands among the citations of its answer, if it is one. */
  position?: { at: number; count: number };
  open: Open;
  /** Goes to a place that `back` returns from. */
  follow: (place: Place, leftAt?: ScrollPosition) => void;
  back?: () => void;
  step: (by: number) => void;
  close: () => void;
}

/** What the source pane shows, and how it came there. */
export function useReader(): Reader {
  const [{ trail, among }, setState] = useState<{ trail: Visit[]; among: Place[] }>({ trail: [], among: [] });
  const opener = useRef<Element>(null);
  const visit = trail.at(-1);
  const place = visit?.place;
  const at = place ? among.findIndex((other) => keyOf(other) === keyOf(place)) : -1;
  return {
    place,
    visit,
    position: at >= 0 && among.length > 1 ? { at, count: among.length } : undefined,
    open: useStable((opened: Place, others: Place[] = []) => {
      opener.current = document.activeElement;
      setState({
        trail: [{ place: opened }],
        among: [...new Map(others.map((other) => [keyOf(other), other])).values()],
      });
    }),
    follow: useStable((next: Place, leftAt?: ScrollPosition) => {
      const left = place ? [{ place, leftAt }] : [];
      setState({ trail: [...trail.slice(0, -1), ...left, { place: next }], among });
    }),
    back: trail.length > 1 ? () => setState({ trail: trail.slice(0, -1), among }) : undefined,
    step(by) {
      const next = among.at((at + by) % among.length);
      if (next) setState({ trail: [{ place: next }], among });
    },
    close() {
      setState({ trail: [], among: [] });
      if (place && opener.current instanceof HTMLElement) opener.current.focus();
    },
  };
}
