// What is said in place of an answer: what is missing, where Footnote looked, and what comes closest.
import type { Answer, Hit } from '../../../shared/answer';
import { describeDays } from '../../../shared/describe-days';
import { describeFilter } from '../../../shared/describe-filter';
import { counted } from '../../../shared/describe-work';
import { noteName } from '../../../shared/note-name';
import type { Findings } from '../evidence/across-folders';
import type { Found } from '../evidence/evidence';
import { asksOfDay, holdsTest, type Keyword } from '../evidence/look-up/weigh/asked';
import { toHit } from '../search/candidate';
import type { NoteIndex } from '../store/note-index';
import { hitIn, inTurns } from './several-folders';
import { cite, toSources } from './source';
import { lacksEntry } from './verdict';

const NEAREST = 3;
// With more of its words missing, the question is just worded otherwise than the note.
const MAX_WORDS_MISSED = 2;

/** The passages of the likeliest entries, each with that entry as its best line. */
function nearestOf({ candidates, weighing }: Found, index: NoteIndex): Hit[] {
  const entries = weighing?.entries.filter(({ isLabel }) => !isLabel) ?? [];
  const ranked = [...new Set([...entries.map(({ candidate }) => candidate), ...candidates])];
  return ranked.slice(0, NEAREST).map((candidate, i) => {
    const best = entries.find((entry) => entry.candidate === candidate);
    const [source] = toSources([candidate], index);
    const line = best && source && cite({ ...source, n: i + 1 }, best);
    return { ...toHit(candidate.passage, candidate.score), line };
  });
}

/** Only what is certain is said: that some words are not there. The answer may still be, in others. */
function whatIsMissing(found: Found, { notes }: NoteIndex): string | undefined {
  const { plan, weighing, candidates } = found;
  if (plan.when && lacksEntry(found)) return `There is no entry for ${describeDays(plan.when)}.`;
  const { keywords = [], words = [] } = weighing?.observed.asked ?? {};
  function lackingIn(text: string): string {
    const isHeld = holdsTest(text);
    const positions = keywords.filter((keyword) => !isHeld(keyword)).map(({ position }) => position);
    const lacking = words.filter((_, i) => positions.includes(i));
    if (lacking.length > MAX_WORDS_MISSED) return '';
    return lacking.map((word) => `“${word.replace(/^\p{P}+|\p{P}+$/gu, '')}”`).join(' or ');
  }

  if (plan.when && asksOfDay(plan) && plan.when.from === plan.when.to) {
    const ofDay = candidates.filter(({ inRange }) => inRange).map(({ passage }) => passage.text);
    const lacking = lackingIn(ofDay.join('\n'));
    return lacking && `Your entry for ${describeDays(plan.when)} does not mention ${lacking}.`;
  }
  const names = keywords.filter(({ isName }: Keyword) => isName);
  const weighed = weighing?.entries.map(({ candidate }) => candidate) ?? [];
  const own = weighed.find(({ passage }) => names.some(holdsTest(noteName(passage.path))))?.passage.path;
  const lacking = own && lackingIn(`${own}\n${notes.text(own) ?? ''}`);
  return lacking && `Your note on ${noteName(own)} does not mention ${lacking}.`;
}

function whereItLooked(findings: Findings<Found>): string {
  const filter = describeFilter(findings[0].evidence.plan.filter);
  const notes = findings.reduce((sum, { index }) => sum + index.notes.count().notes, 0);
  const folders = findings.length > 1 ? ` of ${findings.length} folders` : '';
  return `I looked in ${filter ? `the notes ${filter}` : counted(notes, 'note')}${folders}.`;
}

export function noAnswer(findings: Findings<Found>, isUnsure: boolean): Partial<Answer> {
  // What one folder lacks, another may have.
  const lacks = findings.map(({ evidence, index }) => whatIsMissing(evidence, index));
  const missing = lacks.every((lack) => lack === lacks[0]) ? lacks[0] : undefined;
  const closest = inTurns(
    findings.map(({ folder, evidence, index }) => nearestOf(evidence, index).map((hit) => hitIn(folder, hit))),
  );
  const sentences = isUnsure
    ? ['I’m not sure.', missing]
    : ['That is not in your notes.', missing || whereItLooked(findings)];
  return {
    status: 'not_found',
    unsure: isUnsure || undefined,
    text: sentences.filter(Boolean).join('\n'),
    nearest: closest.slice(0, NEAREST).map((hit, i) => ({ ...hit, line: hit.line && { ...hit.line, n: i + 1 } })),
  };
}
