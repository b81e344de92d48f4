import PostalMime, { type Address, type Email } from 'postal-mime';
import { FootnoteError } from '../../../../shared/errors';
import { extensionOf } from '../../../../shared/note-name';
import type { Document, ReadContext } from './document';
import { dayIn, documentOf, type Entry } from './entries';
import { htmlToMarkdown } from './html';

// A mailbox starts each message with such a line. A header follows it, which tells it from a sentence.
const SEPARATOR = /^From \S.*\r?\n(?=[\w-]+:)/m;
// A plain part that is this much shorter than the HTML only says to look at the HTML.
const STUB_SHARE = 0.3;

function named(people: (Address | undefined)[] = []): string {
  const each = people.map((person) => [person?.name, person?.address && `<${person.address}>`].filter(Boolean));
  return each.map((parts) => parts.join(' ')).join(', ');
}

/** The plain part comes first, since it marks what is quoted from an earlier message. */
function bodyOf({ text = '', html = '' }: Email): string {
  const seen = htmlToMarkdown(html);
  return text.trim().length >= seen.length * STUB_SHARE ? text.replaceAll('\r\n', '\n') : seen;
}

function entryOf(email: Email): Entry {
  const day = dayIn(email.date);
  const attached = email.attachments.flatMap(({ filename, related }) => (filename && !related ? filename : []));
  const header = {
    From: named([email.from]),
    To: named(email.to),
    Cc: named(email.cc),
    Date: day,
    Attached: attached.join(', '),
  };
  const lines = Object.entries(header).flatMap(([name, value]) => (value ? `${name}: ${value}` : []));
  return { name: email.subject || 'No subject', day, markdown: `${lines.join('\n')}\n\n${bodyOf(email)}` };
}

/** Each message names its own encoding, so the bytes are split as they are. Latin-1 gives each one a character. */
function messagesIn(mailbox: Uint8Array): Buffer[] {
  const messages = Buffer.from(mailbox).toString('latin1').split(SEPARATOR);
  return messages.filter((it) => it.trim()).map((it) => Buffer.from(it.replace(/^>(?=>*From )/gm, ''), 'latin1'));
}

/** A message, or a mailbox of many. Attachments are named, and not read. */
export async function read(bytes: Uint8Array, { file, onProgress }: ReadContext): Promise<Document> {
  const emails: Entry[] = [];
  let hasHeaders = bytes.length === 0;
  for (const message of extensionOf(file) === 'mbox' ? messagesIn(bytes) : [bytes]) {
    const email = await PostalMime.parse(message);
    hasHeaders ||= Boolean(email.from ?? email.to ?? email.subject ?? email.date);
    emails.push(entryOf(email));
    onProgress();
  }
  if (!hasHeaders) throw new FootnoteError('unreadable', 'It is damaged: it has no sender, subject or date.');
  return documentOf(emails);
}
