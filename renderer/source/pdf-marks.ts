/** The characters of one of a page's pieces of text that belong to the quote. */
export interface MarkedPiece {
  piece: number;
  start: number;
  end: number;
}

// A shorter run could stand anywhere on the page.
const MIN_RUN = 12;

/** Spaces, hyphens and ligatures differ between the page and the text that was taken from it. */
const bare = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** Finds a quote among a page's pieces, run by run, since a sentence may go on in another column. */
export function piecesHolding(pieces: string[], quote: string, before = ''): MarkedPiece[] {
  const places = pieces.flatMap((text, piece) =>
    text.split('').flatMap((character, at) =>
      bare(character)
        .split('')
        .map((letter) => ({ piece, at, letter })),
    ),
  );
  const page = places.map(({ letter }) => letter).join('');
  const marked = new Map<number, MarkedPiece>();
  let rest = quote.split('').map(bare).join('');
  // The words before it tell it from a twin on the same page.
  let from = Math.max(0, page.indexOf(bare(before) + rest));
  while (rest !== '') {
    const find = (length: number): number => {
      const ahead = page.indexOf(rest.slice(0, length), from);
      return ahead >= 0 ? ahead : page.indexOf(rest.slice(0, length));
    };
    let length = Math.min(MIN_RUN, rest.length);
    if (find(length) < 0) {
      rest = rest.slice(1);
      if (rest.length < MIN_RUN) break;
      continue;
    }
    while (length < rest.length && find(length + 1) >= 0) length++;
    const found = find(length);
    for (const { piece, at } of places.slice(found, found + length))
      marked.set(piece, { piece, start: marked.get(piece)?.start ?? at, end: at + 1 });
    [rest, from] = [rest.slice(length), found + length];
  }
  return [...marked.values()];
}
