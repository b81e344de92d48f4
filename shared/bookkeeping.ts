export const UUID = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;

const EDITOR_KEYS = String.raw`(?:custom_)?id|collapsed|heading|background-color|(?:created|updated)[-_]at|ls-type|(?:card|query|hl)-[\w-]+|logseq\.[\w.-]+`;
const EDITOR_KEY = new RegExp(`^(?:${EDITOR_KEYS})$`, 'i');

// A passage may begin or end inside a drawer, so its usual lines are also known on their own.
const BOOKKEEPING = new RegExp(
  [
    String.raw`^[ \t]*:(?:PROPERTIES|LOGBOOK):[ \t]*\r?$(?:\r?\n[ \t]*(?::(?!END:)|CLOCK:|[-*] State ).*)*`,
    String.raw`^[ \t]*(?::END:[ \t]*\r?$|CLOCK: \[.*|[-*] State ".*|(?:- )?(?:${EDITOR_KEYS}):: .*)`,
    String.raw` \^[a-z\d-]{4,40}[ \t]*\r?$`,
  ].join('|'),
  'gim',
);

/** A Logseq block reference, alone or embedded. Its group is the block's id. */
export const BLOCK_REFERENCE = new RegExp(String.raw`(?:\{\{embed )?\(\((${UUID})\)\)(?: ?\}\})?`, 'gi');

/** Whether an editor, not the writer, sets this property. */
export function isEditorKey(key: string): boolean {
  return EDITOR_KEY.test(key);
}

/** The text with spaces in place of what editors write for themselves: block ids, folding, Org drawers. Offsets hold. */
export function withoutBookkeeping(text: string): string {
  return text.replace(BOOKKEEPING, blanked);
}

export function blanked(text: string): string {
  return text.replace(/[^\r\n]/g, ' ');
}
