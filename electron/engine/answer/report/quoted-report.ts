// Lays a report's lines out in sections, each line with its chip. No model has a part in it.
import type { Answer, Sentence } from '../../../../shared/answer';
import { counted } from '../../../../shared/describe-work';
import type { Plan } from '../../../../shared/plan';
import { labelOf, SECTION_TITLES, SECTIONS, type Section } from '../../../../shared/report';
import type { Finding, Findings } from '../../evidence/across-folders';
import type { Report } from '../../evidence/evidence';
import type { Placed } from '../../evidence/report/line';
import { unranked } from '../../search/candidate';
import { contentOf } from '../outcome';
import { lengthOf } from '../rework';
import { inTurns } from '../several-folders';
import { cite, toSources, type Source } from '../source';

/** A line with the folder that it is from. */
export type Told = Placed & Pick<Finding, 'folder' | 'index'>;

// How many lines a section shows. Two for each day of a month are about a screenful.
const LINES = { short: 3, usual: 12, diary: 62, full: 500 };

function roomIn(section: Section, plan: Plan): number {
  const length = lengthOf(plan);
  if (length !== 'usual') return LINES[length];
  const isDiary = section === 'coming' || (section === 'timeline' && plan.intent === 'summarise');
  return isDiary ? LINES.diary : LINES.usual;
}

export function inDayOrder(lines: Told[]): Told[] {
  return lines.toSorted(
    (a, b) =>
      (a.days?.from ?? '').localeCompare(b.days?.from ?? '') ||
      a.passage.path.localeCompare(b.passage.path, 'en') ||
      a.start - b.start,
  );
}

/** The lines of all the folders in one section. Those that matter most come first. */
export function linesIn(findings: Findings<Report>, section: Section): Told[] {
  const lines = inTurns(
    findings.map(({ folder, index, evidence }) =>
      evidence.lines.flatMap((line) => (line.section === section ? { ...line, folder, index } : [])),
    ),
  );
  return section === 'coming' ? inDayOrder(lines) : lines;
}

/** The lines that there is room for, and a notice of the rest. */
export function chosenLines(findings: Findings<Report>): { lines: Told[]; notices: string[] } {
  const [{ plan }] = findings;
  const sections = SECTIONS.map((section) => {
    const all = linesIn(findings, section);
    const kept = all.slice(0, roomIn(section, plan));
    return { section, lines: section === 'timeline' ? inDayOrder(kept) : kept, more: all.length - kept.length };
  });
  const leftOut = sections
    .filter(({ more }) => more > 0)
    .map(({ section, more }) => `${counted(more, 'line')} under “${SECTION_TITLES[section]}”`);
  const advice = lengthOf(plan) === 'full' ? 'Ask about less at once.' : 'Ask for “more detail” to see them.';
  return {
    lines: sections.flatMap(({ lines }) => lines),
    notices: leftOut.length > 0 ? [`Left out: ${leftOut.join(', ')}. ${advice}`] : [],
  };
}

export function quotedLines(lines: Told[]): Pick<Answer, 'text' | 'sentences' | 'sources'> {
  const sources = new Map<string, Source>();
  const sentences = lines.flatMap(({ passage, folder, index, section, days, outdated, ...line }, i): Sentence[] => {
    const key = `${folder}:${passage.id}`;
    const [unnumbered] = sources.has(key) ? [] : toSources([unranked(passage, 1)], index);
    if (unnumbered) sources.set(key, { ...unnumbered, folder, n: sources.size + 1 });
    const source = sources.get(key);
    if (!source) return [];

    const citation = cite(source, { start: line.start - source.start, end: line.end - source.start });
    const title = `${i > 0 ? '\n\n' : ''}## ${SECTION_TITLES[section]}\n`;
    const label = labelOf({ section, days, outdated, citations: [citation] });
    const lead = `${lines[i - 1]?.section === section ? '' : title}\n- ${label && `${label}: `}`;
    return [{ lead, text: line.text, support: 'supported', citations: [citation], section, days, outdated }];
  });
  return contentOf(sentences, [...sources.values()]);
}
