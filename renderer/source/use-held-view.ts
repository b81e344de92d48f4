import { useLayoutEffect, type RefObject } from 'react';
import { scrollToCitation, scrollToPosition } from './scroll-position';
import type { Visit } from './use-reader';

const USER_ACTS = ['wheel', 'touchstart', 'pointerdown', 'keydown'];

/**
 * Keeps the cited words in view, or the place that Back returns to, while sections, images and fonts arrive.
 * It lets go when the user takes over, and takes hold again for another visit or another `view` of the note.
 */
export function useHeldView(scroller: RefObject<HTMLElement | null>, visit: Visit | undefined, view: unknown): void {
  useLayoutEffect(() => {
    const body = scroller.current;
    if (!body || !visit) return undefined;
    const listening = new AbortController();
    let heldTop = 0;
    let frame = 0;

    const hold = (): void => {
      if (visit.leftAt) scrollToPosition(body, visit.leftAt);
      else scrollToCitation(body);
      heldTop = body.scrollTop;
    };
    const sizes = new ResizeObserver(hold);
    const changes = new MutationObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(hold);
    });
    const letGo = (): void => {
      listening.abort();
      sizes.disconnect();
      changes.disconnect();
      cancelAnimationFrame(frame);
      body.classList.remove('held');
    };
    // Find-in-page and screen readers scroll with no other event. Content that shrinks moves the view too.
    const onScroll = (): void => {
      const expected = Math.min(heldTop, body.scrollHeight - body.clientHeight);
      if (Math.abs(body.scrollTop - expected) > body.clientHeight / 4) letGo();
    };

    body.classList.add('held');
    hold();
    for (const box of [body, ...body.children]) sizes.observe(box);
    changes.observe(body, { childList: true, subtree: true });
    const options = { signal: listening.signal, passive: true };
    for (const act of USER_ACTS) body.addEventListener(act, letGo, options);
    body.addEventListener('scroll', onScroll, options);
    return letGo;
  }, [scroller, visit, view]);
}
