import { decodeHTML } from 'entities';
import { FootnoteError } from '../../../../shared/errors';
import type { Block, Document } from './document';

interface Speech {
  time: string;
  speaker?: string;
  words: string;
}

// A cue is a line of two times, and the lines under it up to an empty one.
const CUE = /^ *((?:\d+:)?\d\d?:\d\d)[.,]\d+ *-->.*((?:\n.+)*)/gm;
const SPEAKER = /<v(?:\.[\w.-]+)? ([^<>]{1,100})>/;
const STYLING = /<[^<>]{1,200}>|\{\\[^{}]{1,200}\}/g;
// Cues are cut to fit the screen. They are joined into paragraphs of about a passage, and at most this long.
const PARAGRAPH_CHARS = { usual: 300, most: 1000 };

function goesOn({ speaker, words }: Speech, next: Speech): boolean {
  const limit = /[.!?。]$/.test(words) ? PARAGRAPH_CHARS.usual : PARAGRAPH_CHARS.most;
  return (next.speaker ?? speaker) === speaker && words.length < limit;
}

function speechesIn(source: string): Speech[] {
  const speeches: Speech[] = [];
  let previousLine = '';
  for (const [, time = '', cue = ''] of source.matchAll(CUE)) {
    const lines = cue.split('\n').map((line) => decodeHTML(line.replace(STYLING, '')).trim());
    const [first = '', ...rest] = lines.filter(Boolean);
    // Automatic captions roll: each cue opens with the last line of the one before.
    const words = (first === previousLine ? rest : [first, ...rest]).join(' ');
    previousLine = rest.at(-1) ?? first;
    if (words === '') continue;

    const speech = { time, speaker: SPEAKER.exec(cue)?.[1], words };
    const last = speeches.at(-1);
    if (last && goesOn(last, speech)) last.words += ` ${words}`;
    else speeches.push({ ...speech, speaker: speech.speaker ?? last?.speaker });
  }
  return speeches;
}

/** SRT and WebVTT, as a transcript. Each paragraph is named by the time at which it starts. */
export function readSubtitles(subtitles: string): Document {
  const speeches = speechesIn(subtitles.replace(/\r\n?/g, '\n'));
  if (speeches.length === 0 && !/^(?:WEBVTT|\s*$)/.test(subtitles))
    throw new FootnoteError('unreadable', 'It is damaged: it has no subtitles with their times.');
  const blocks: Block[] = [];
  let text = '';
  for (const { time, speaker, words } of speeches) {
    const start = text.length;
    text += `${speaker ? `${speaker}: ` : ''}${words}\n\n`;
    blocks.push({ kind: 'prose', start, end: text.length, outline: [], part: `At ${time}` });
  }
  return { text, blocks };
}
