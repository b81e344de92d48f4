/** Where the reader was in a note. It holds while the sections above are drawn and change their height. */
export interface ScrollPosition {
  /** The section at the top of the view. A PDF has none. */
  section?: string;
  /** How far the view's top is below the top of that section, or of the note, in pixels. */
  below: number;
  left: number;
  page?: number;
}

// The sections of the note itself, and not of one that it embeds.
const OWN_SECTIONS = ':scope > div > .note > [data-section], :scope > div > .note > table > tbody';

function distanceBelow(body: HTMLElement, section?: Element): number {
  return section ? body.getBoundingClientRect().top - section.getBoundingClientRect().top : body.scrollTop;
}

export function positionIn(body: HTMLElement): ScrollPosition {
  const sections = Array.from(body.querySelectorAll<HTMLElement>(OWN_SECTIONS));
  const section = sections.findLast((it) => distanceBelow(body, it) >= 0);
  const page = body.querySelector<HTMLElement>('[data-page]')?.dataset['page'];
  return {
    section: section?.dataset['section'],
    below: distanceBelow(body, section),
    left: body.scrollLeft,
    page: page === undefined ? undefined : Number(page),
  };
}

export function scrollToPosition(body: HTMLElement, position: ScrollPosition): void {
  const sections = Array.from(body.querySelectorAll<HTMLElement>(OWN_SECTIONS));
  const section = sections.find(({ dataset }) => dataset['section'] === position.section);
  body.scrollTo({ top: body.scrollTop + position.below - distanceBelow(body, section), left: position.left });
}

/** Centres the cited words, or shows their start if they are tall. Without any, it goes to the top. */
export function scrollToCitation(body: HTMLElement): void {
  const marks = body.querySelectorAll('mark');
  const first = marks[0] ?? body.querySelector('.passage') ?? body.querySelector('[data-cited]');
  if (!first) {
    body.scrollTo({ top: 0, left: 0 });
    return;
  }
  const view = body.getBoundingClientRect();
  const { top, left } = first.getBoundingClientRect();
  const { bottom } = (marks[marks.length - 1] ?? first).getBoundingClientRect();
  // A fifth of the view clears a table's header and a PDF's tools.
  const margin = Math.max(view.height / 5, (view.height - Math.abs(bottom - top)) / 2);
  body.scrollTop += top - view.top - margin;
  if (left < view.left || left > view.right - view.width / 4) body.scrollLeft += left - view.left - view.width / 8;
}
