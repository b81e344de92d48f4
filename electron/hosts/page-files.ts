import fs from 'node:fs/promises';
import path from 'node:path';

export interface PageFile {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer> | string;
}

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.woff2': 'font/woff2',
};
// The build is one flat folder, with pdf.js's fonts and character maps beside it. No other name can be ours.
const OURS = /^\/(pdf\/)?\w[\w.-]*$/;

/** A file of the built interface. The page may connect to these files and to `socket`, and to nothing else. */
export async function pageFile(buildFolder: string, urlPath: string, socket = ''): Promise<PageFile> {
  const name = urlPath === '/' ? '/index.html' : urlPath;
  const match = OURS.exec(name);
  const body =
    match && (await fs.readFile(path.join(buildFolder, match[1] ? '' : 'renderer', name)).catch(() => undefined));
  if (!body) return { status: 404, headers: {}, body: 'Not found' };
  const policy = `default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' blob: data:; connect-src 'self' ${socket}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  return {
    status: 200,
    headers: {
      'content-type': TYPES[path.extname(name)] ?? 'application/octet-stream',
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
      'x-dns-prefetch-control': 'off',
      'referrer-policy': 'no-referrer',
    },
    body,
  };
}
