export function noteName(path: string): string {
  return path.replace(/^.*\//s, '').replace(/\.[^.]+$/, '');
}
