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
};

/** A file of the built interface. `connectTo` is the only place that the page may open a connection to. */
export async function pageFile(buildFolder: string, urlPath: string, connectTo = "'none'"): Promise<PageFile> {
  const name = urlPath === '/' ? '/index.html' : urlPath;
  const type = TYPES[path.extname(name)];
  // The build is one flat folder, so no name with another slash can be ours.
  const isOurs = type && /^\/[\w.-]+$/.test(name);
  const body = isOurs && (await fs.readFile(path.join(buildFolder, 'renderer', name)).catch(() => undefined));
  if (!body) return { status: 404, headers: {}, body: 'Not found' };
  const policy = `default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src ${connectTo}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'`;
  return {
    status: 200,
    headers: {
      'content-type': type,
      'content-security-policy': policy,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    },
    body,
  };
}
