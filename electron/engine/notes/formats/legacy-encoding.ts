import iconv from 'iconv-lite';

// Statistical detectors need a page of text, and a note is often one line. So each reading is scored
// by how many of its non-ASCII bytes make what real text in that script is made of.
const SAMPLE_BYTES = 8192;

const lengthOf = (matches: string[] | null): number => (matches ?? []).join('').length;

/** Accented letters come one or two at a time, inside words. */
function western(text: string): number {
  const inWords = text.match(
    /(?<=[a-z])[ß-öø-ÿœš]{1,2}(?![^\0-\x7f’”»])|(?<![^\0-\x7f“«¿¡])[À-ÖØ-öø-ÿŒœ]{1,2}(?=[a-z])|(?<=[A-Z]{2})[À-ÖØ-Þ]/gu,
  );
  return (
    lengthOf(inWords) +
    lengthOf(text.match(/(?<![^\0-\x7f])(?:[‘’“”–—…•€£°«»©®§½¿¡\u00a0]|[àéè](?= ))(?![^\0-\x7f])/gu))
  );
}

/** Whole Cyrillic words in ordinary case. The common letters tell the code pages apart. */
function cyrillic(text: string): number {
  const words = (text.match(/(?<![\p{L}])[А-ЯЁІЇЄ]?[а-яёіїєґ]+(?![\p{L}])/gu) ?? [])
    .filter((word) => word.length < 4 || /[аеиоуыэюяёіїє]/i.test(word))
    .join('');
  return 0.6 * words.length + 0.55 * lengthOf(words.match(/[оеаинтсрвлкмдп]/gi));
}

/** Each character is two bytes. Those in the encoding's everyday range count, by their first byte. */
function twoByte(encoding: string, everyday: [number, number], kana: number): (text: string) => number {
  const isEveryday = (character: string): boolean => {
    const [lead = 0, trail = 0] = iconv.encode(character, encoding);
    return lead >= everyday[0] && lead <= everyday[1] && (trail > 0xa0 || !/gb|euc/.test(encoding));
  };
  return (text) => {
    // One character in the middle of a Latin word is an accent misread.
    const han = (text.replace(/[a-z]\P{ASCII}(?=\p{ASCII}|$)/giu, '').match(/\p{sc=Han}/gu) ?? []).filter(isEveryday);
    return (
      1.8 * han.length + kana * lengthOf(text.match(/[ぁ-ヶー]/g)) + 2 * lengthOf(text.match(/[。、，！？：「」（）]/g))
    );
  };
}

// The first wins a tie.
const READINGS: Record<string, (text: string) => number> = {
  'windows-1252': western,
  'windows-1251': cyrillic,
  'koi8-r': cyrillic,
  cp866: cyrillic,
  gb18030: twoByte('gb18030', [0xb0, 0xd7], 0),
  big5: twoByte('big5', [0xa4, 0xc6], 0),
  shift_jis: twoByte('shift_jis', [0x88, 0x98], 2),
  'euc-jp': twoByte('euc-jp', [0xb0, 0xcf], 2),
  macintosh: western,
};

export function guessLegacyEncoding(bytes: Buffer): string {
  const first = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 8);
  const sample = bytes.subarray(first, first + SAMPLE_BYTES);
  const scored = Object.entries(READINGS).map(([encoding, score]) => {
    const text = iconv.decode(sample, encoding);
    return { encoding, score: score(text) - 3 * lengthOf(text.slice(0, -1).match(/\ufffd/g)) };
  });
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).encoding;
}
