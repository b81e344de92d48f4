/** What the user agrees to, in the same words wherever they are asked. docs/privacy.md lists it in full. */
export function describeConsent(destination: string): string {
  const sent =
    'Each question, the chat so far, your instructions, and the passages found for it with the names of their notes';
  return `${sent} would go to ${destination}. Your index stays here. You can take this back in Settings.`;
}
