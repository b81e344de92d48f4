const CLOSED = /^[^]*<\/think(?:ing)?>/;
const OPEN = /<think(?:ing)?>[^]*$/;

/** A reply without the model's reasoning, some of which comes with only the closing tag. */
export function withoutReasoning(reply: string, finished: boolean): string {
  const text = reply.replace(CLOSED, '').replace(OPEN, '');
  const tail = text.slice(Math.max(0, text.lastIndexOf('<')));
  const mayBeTag = !finished && ['<thinking>', '</thinking>'].some((tag) => tag.startsWith(tail));
  return (mayBeTag ? text.slice(0, text.length - tail.length) : text).trimStart();
}

/** Whether a thinking model's reply has shown itself to be an answer: its reasoning has ended, or it has cited a source. */
export function isPastReasoning(reply: string): boolean {
  return CLOSED.test(reply) || /\[\d+\]\.|\. ?\[\d+\]/.test(reply);
}
