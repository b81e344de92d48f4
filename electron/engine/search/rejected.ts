import { claimKeys, keysIn, shareHeld } from '../text/claim-keys';
import type { Search } from './searcher';

// A text with this share of an answer's words, or with this share of its own in that answer, says the same.
const SAME_SHARE = 0.8;

/** Gives a test of whether a text only gives again the answer that the user turned down with "no, the other one". */
export function rejectionTest({ conversation, language }: Search): (text: string) => boolean {
  const rejected = conversation?.rejected ?? '';
  const said = claimKeys(rejected, language);
  if (said.length === 0) return () => false;
  return (text) =>
    shareHeld(said, keysIn(text)) >= SAME_SHARE || shareHeld(claimKeys(text, language), new Set(said)) >= SAME_SHARE;
}
