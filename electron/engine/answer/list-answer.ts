import type { Answer, Sentence } from '../../../shared/answer';
import { describeList } from '../../../shared/describe-plan';
import { counted } from '../../../shared/describe-work';
import { noteName } from '../../../shared/note-name';
import { readable } from '../../../shared/readable';
import { withBlocksResolved } from '../store/link-targets';
import type { Finding, Findings } from '../evidence/across-folders';
import type { Item, Listing } from '../evidence/evidence';
import { unranked } from '../search/candidate';
import { statementsOf } from '../text/statements';
import { contentOf } from './outcome';
import { cite, toSources, type Source } from './source';

// A chat keeps its answers whole, and nobody reads further.
const MAX_ITEMS = 5000;

function entryOf(
  { index, folder, evidence: { shown } }: Finding<Listing>,
  item: Item,
  n: number,
): { source: Source; sentence: Sentence }[] {
  const passage = index.passages.at(item.noteId, item.start);
  if (!passage) return [];
  return toSources([unranked(passage, 1)], index).map((unnumbered) => {
    const source = { ...unnumbered, folder, n };
    const within = { start: item.start - source.start, end: Math.min(item.end, source.end) - source.start };
    const around = statementsOf(source.text).find(
      ({ start, end }) => end > within.start && /[\p{L}\p{N}]/u.test(source.text.slice(start, end)),
    );
    const citation = cite(source, shown === 'line' ? within : (around ?? { start: 0, end: source.text.length }));
    const [name, line] = [noteName(item.path), readable(withBlocksResolved(index, citation.quote))];
    const text = item.label ?? { line, name, mention: `${name}: ${line}` }[shown];
    return { source, sentence: { lead: n > 1 ? '\n- ' : '- ', text, support: 'supported', citations: [citation] } };
  });
}

/** Every item with its chip. No model has a part in it. */
export function listAnswer(findings: Findings<Listing>): Partial<Answer> {
  const { noun, condition } = describeList(findings[0].plan);
  const items = findings.flatMap((finding) => finding.evidence.items.map((item) => ({ item, finding })));
  const templates = findings.reduce((sum, { evidence }) => sum + (evidence.templates ?? 0), 0);
  const entries: ReturnType<typeof entryOf> = [];
  for (const { item, finding } of items.slice(0, MAX_ITEMS))
    entries.push(...entryOf(finding, item, entries.length + 1));
  const unlisted = items.length - entries.length;
  const why =
    items.length > MAX_ITEMS
      ? `a list shows at most ${MAX_ITEMS.toLocaleString('en')}`
      : 'there is no text to point to';
  return {
    ...contentOf(
      entries.map(({ sentence }) => sentence),
      entries.map(({ source }) => source),
    ),
    status: items.length > 0 ? 'answered' : 'not_found',
    gated: items.length === 0 || undefined,
    kind: 'list',
    reading: `${items.length > 0 ? counted(items.length, noun) : `No ${noun}s`} ${condition}`.trim(),
    total: items.length,
    notices: [
      ...findings.flatMap(({ evidence }) => evidence.remarks ?? []),
      unlisted > 0 && `${counted(unlisted, noun)} counted but not shown, since ${why}.`,
      templates && `${counted(templates, 'template')} left out.`,
    ].filter((notice) => typeof notice === 'string'),
  };
}
