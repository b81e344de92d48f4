import type { Span } from '../../../../shared/answer';
import type { Block } from './document';

// Obsidian's Excalidraw and Kanban plugins close a note with their own JSON. Excalidraw also opens it with a warning.
const DRAWING = /^(?:%%\s*)?#{1,2} Drawing\s*```(?:compressed-)?json[^]*?(?:^```\s*(?:%%)?|$(?![^]))/m;
const BOARD_SETTINGS = /^%% kanban:settings[^]*?^%%/m;
const WARNING = /^==⚠ +Switch to EXCALIDRAW VIEW.*/m;

function spansIn(source: string): Span[] {
  const patterns = /excalidraw-plugin|EXCALIDRAW VIEW/.test(source) ? [WARNING, DRAWING] : [BOARD_SETTINGS];
  const matches = patterns.map((pattern) => pattern.exec(source)).filter((match) => match !== null);
  return matches.map(({ 0: data, index }) => ({ start: index, end: index + data.length }));
}

/** The blocks, with the stretches that a plugin wrote for itself set apart as data. */
export function withPluginData(source: string, blocks: Block[]): Block[] {
  return spansIn(source).reduce((all, data) => {
    const before = all
      .filter(({ start }) => start < data.start)
      .map((it) => ({ ...it, end: Math.min(it.end, data.start) }));
    const after = all.filter(({ end }) => end > data.end).map((it) => ({ ...it, start: Math.max(it.start, data.end) }));
    return [...before, { ...data, kind: 'data', outline: [] }, ...after];
  }, blocks);
}
