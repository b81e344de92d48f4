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
  ['a nice café', ['windows-1252']],
  ['Купить хлеб и молоко.\n', ['windows-1251', 'koi8-r', 'cp866']],
  ['Встреча в office завтра утром.\n', ['windows-1251', 'koi8-r']],
  ['明日は東京で会議があります。\n', ['shift_jis', 'euc-jp']],
  ['下午三点去银行取钱。\n', ['gbk']],
  ['下午三點去銀行領錢。\n', ['big5']],
];

test.each(CASES.flatMap(([text, legacy]) => UNICODE.concat(legacy).map((encoding) => [text, encoding])))(
  '%j in %s',
  (text, encoding) => {
    expect(decode(iconv.encode(text, encoding))).toBe(text);
    expect(decode(iconv.encode(text, encoding, { addBOM: true }))).toBe(text);
  },
);

test('damage and strays do not change the encoding', () => {
  expect(decode(Buffer.from('Привет, мир').subarray(0, -1))).toBe('Привет, ми\ufffd');
  expect(decode(Buffer.from('The boat\0 is here.\0\0\n'))).toBe('The boat\0 is here.\0\0\n');
  expect(decode(Buffer.from('Some words.\0'))).toBe('Some words.\0');
});

test('binary data is refused', () => {
  expect(() => decode(Buffer.from(Array.from({ length: 3000 }, (_, i) => (i * 37) % 251)))).toThrow('binary data');
});
