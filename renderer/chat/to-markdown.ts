import type { Answer } from '../../shared/answer';
import type { Turn } from '../../shared/chat';

/** Notes and questions stay text in whatever shows the export: no images, links or HTML come of them. */
const escaped = (text: string): string => text.replace(/[\\<[\]]/g, '\\$&');
const oneLine = (text: string): string => escaped(text).replace(/\s+/g, ' ').trim();

function written({ mode, reading, sentences, text }: Answer, footnotes: string[]): string {
  if (sentences.length === 0) return escaped(text);
  const marked = sentences.map(({ lead, text: words, support, citations }) => {
    const marks = citations.map(({ path, page, quote }) => {
      const note = `${oneLine(path)}${page ? `, page ${page}` : ''}: “${oneLine(quote)}”`;
      if (!footnotes.includes(note)) footnotes.push(note);
      return `[^${footnotes.indexOf(note) + 1}]`;
    });
    const after = [...new Set(marks)].join('') + (support === 'unsupported' ? ' *(not found in the note)*' : '');
    if (/^\s*(?:```|~~~)/.test(words)) return `${lead}${words}\n${after}`;
    // The model's own Markdown is kept, except what would load something.
    const body =
      mode === 'model'
        ? words.replace(/(`[^`]*`)|!(?=\[)|</g, (found, code?: string) => code ?? `\\${found}`)
        : escaped(words);
    return body.endsWith('|') ? `${lead}${body.slice(0, -1)}${after} |` : `${lead}${body}${after}`;
  });
  return (reading ? `${escaped(reading)}:\n\n` : '') + marked.join('');
}

function withFootnotes(write: (footnotes: string[]) => string[]): string {
  const footnotes: string[] = [];
  const parts = write(footnotes);
  return `${[...parts, footnotes.map((note, i) => `[^${i + 1}]: ${note}`).join('\n')].join('\n\n').trim()}\n`;
}

export const answerAsMarkdown = (answer: Answer): string => withFootnotes((footnotes) => [written(answer, footnotes)]);

export function chatAsMarkdown(title: string, turns: Turn[]): string {
  return withFootnotes((footnotes) => [
    `# ${oneLine(title)}`,
    ...turns.flatMap(({ question, answer }) => [`## ${oneLine(question)}`, written(answer, footnotes)]),
  ]);
}
