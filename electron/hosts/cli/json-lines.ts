import type { z } from 'zod';
import { explain, FootnoteError } from '../../../shared/errors';
import { validate } from '../../../shared/validate';

// Not readline, which also ends a line at U+2028, a character that JSON allows inside strings.
async function* linesOf(input: NodeJS.ReadableStream): AsyncGenerator<string> {
  let rest = '';
  for await (const chunk of input.setEncoding('utf8')) {
    const lines = (rest + String(chunk)).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
  yield rest;
}

/** The records of a JSON Lines stream. A bad line gives an error in its place, so the rest can go on. */
export async function* readJsonLines<Schema extends z.ZodType>(
  input: NodeJS.ReadableStream,
  schema: Schema,
): AsyncGenerator<z.output<Schema> | FootnoteError> {
  let number = 0;
  for await (const line of linesOf(input)) {
    number++;
    if (line.trim() === '') continue;
    try {
      // trim() also takes off a byte order mark.
      yield validate(schema, JSON.parse(line.trim()));
    } catch (error) {
      const cause = error instanceof SyntaxError ? 'it is not JSON. Each line must hold one object.' : explain(error);
      yield new FootnoteError('bad-request', `Line ${number}: ${cause}`);
    }
  }
}
