import { readDocument } from '../../electron/engine/notes/formats/read-document';
import { passagesOf } from '../../electron/engine/notes/passages/passage';
import { out } from './places';

export const read = (file, content) =>
  readDocument(Buffer.from(content), { file, buildFolder: out, scanned: [], onProgress() {} });

export const textOf = async (file, content) => (await read(file, content)).text.trim();

export async function passagesIn(file, content) {
  return passagesOf(file, await read(file, content), { passageSize: 100, passageOverlap: 0 });
}

export async function passageWith(words, file, content) {
  return (await passagesIn(file, content)).find(({ text }) => text.includes(words));
}
