import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decode } from '../../../electron/engine/notes/formats/decode';

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'];
const CASES = [
  ['Buy milk.\r\n', []],
  ['Le café est fermé à Noël.\n', ['windows-1252', 'macintosh']],
  ['Grüße aus Köln, schöne Straße.\n', ['windows-1252']],
  ['It’s £5 — “cheap”.\n', ['windows-1252']],
  ['¿Qué año es? Mañana.\n', ['windows-1252']],
  [
    'Le café est fermé à Noël.\nIl faudra donc déjeuner à la maison, ou réserver une table près de la gare.\n',
    ['windows-1252', 'macintosh'],
  ],
  ['It’s £5 — “cheap”.\nThe plumber said that he’ll bring the other part when he comes on Friday.\n', ['windows-1252']],
  ['Klucz leży pod żółtą doniczką.', ['windows-1250']],
  ['Anahtar yeşil çaydanlığın içinde.', ['windows-1254']],
  ['Το κλειδί είναι κάτω από τη γλάστρα.', ['windows-1253', 'iso-8859-7']],
  ['المفتاح تحت الأصيص الأزرق في الحديقة.', ['windows-1256']],
  ['열쇠는 파란 화분 아래에 있습니다.', ['euc-kr']],
  ['a nice café', ['windows-1252']],
  ['Купить хлеб и молоко.\n', ['windows-1251', 'koi8-r', 'cp866']],
  ['Встреча в office завтра утром.\n', ['windows-1251', 'koi8-r']],
  ['明日は東京で会議があります。\n', ['shift_jis', 'euc-jp']],
  ['下午三点去银行取钱。\n', ['gbk']],
  ['下午三點去銀行領錢。\n', ['big5']],
];

// The detector goes by statistics, and gets these few words wrong. docs/files.md states that limit.
const TOO_SHORT = [
  ['Le café est fermé à Noël.\n', 'windows-1252'],
  ...['windows-1252', 'utf-16le', 'utf-16be'].map((encoding) => ['It’s £5 — “cheap”.\n', encoding]),
];
const isTooShort = (it) => TOO_SHORT.some((other) => other.join() === it.join());
const ALL = CASES.flatMap(([text, legacy]) => UNICODE.concat(legacy).map((encoding) => [text, encoding]));

test.each(ALL.filter((it) => !isTooShort(it)))('%j in %s', (text, encoding) => {
  expect(decode(iconv.encode(text, encoding))).toBe(text);
  expect(decode(iconv.encode(text, encoding, { addBOM: true }))).toBe(text);
});

test.fails.each(TOO_SHORT)('%j in %s is known to be misread', (text, encoding) => {
  expect(decode(iconv.encode(text, encoding))).toBe(text);
});

test.each(['utf-16le', 'utf-16be', 'utf-32le'])('a byte order mark settles %s', (encoding) => {
  expect(decode(iconv.encode('It’s £5 — “cheap”.\n', encoding, { addBOM: true }))).toBe('It’s £5 — “cheap”.\n');
});

test('damage and strays do not change the encoding', () => {
  expect(decode(Buffer.from('Привет, мир').subarray(0, -1))).toBe('Привет, ми\ufffd');
  expect(decode(Buffer.from('The boat\0 is here.\0\0\n'))).toBe('The boat\0 is here.\0\0\n');
  const damaged = Buffer.from('Grüße aus Köln, schöne Straße.').fill(0xff, 0, 1);
  expect(decode(damaged)).toBe('\ufffdrüße aus Köln, schöne Straße.');
  expect(decode(Buffer.from('Some words.\0'))).toBe('Some words.\0');
});

test('binary data is refused', () => {
  expect(() => decode(Buffer.from(Array.from({ length: 3000 }, (_, i) => (i * 37) % 251)))).toThrow('binary data');
});
