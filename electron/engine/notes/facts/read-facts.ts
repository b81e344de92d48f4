import type { Span } from '../../../../shared/answer';
import { blanked } from '../../../../shared/bookkeeping';
import { withPlainLineEnds } from '../../../../shared/line-ends';
import { digest } from '../../base/digest';
import type { Document } from '../formats/document';
import { readFrontMatter } from '../formats/front-matter';
import { formatOf } from '../../../../shared/formats';
import { searchable } from '../../text/plain';
import { sizeOf, slice, trim } from '../../text/spans';
import { MAX_OF_A_KIND, spanOf, type Fact } from './fact';
import { anchorsIn, linksIn, namesFor } from './links';
import { bodyProperties, frontMatterProperties } from './properties';
import { quotationsIn } from './quotations';
import { tagsIn } from './tags';
import { taskDetails, tasksIn } from './tasks';
import { templatesIn } from './templates';
import { isTodoList, todoTasksIn } from './todo-txt';

export interface NoteFacts {
  facts: Fact[];
  /** These hold no facts: a template's empty task is nothing to do. */
  templates: Span[];
  quotations: Span[];
}

const INLINE_CODE = /`[^`\n]{1,500}`/g;
const EXAMPLE = /#\+begin_(?:src|example|query)[^]{0,5000}?#\+end_\w+/gi;
const ENDING_LINES = 4;
const ENDING_CHARS = 1500;
// Shorter lines repeat by chance.
const MIN_ENDING_SIZE = 20;

/** Takes spans in order. */
function without(text: string, spans: Span[]): string {
  const kept = spans.map((span, i) => text.slice(spans[i - 1]?.end ?? 0, span.start) + blanked(slice(text, span)));
  return kept.join('') + text.slice(spans.at(-1)?.end ?? 0);
}

/** The closing lines, which are a footer if many notes share them. */
function endingsOf(text: string): Fact[] {
  const from = Math.max(0, text.length - ENDING_CHARS);
  return Array.from(text.slice(from).matchAll(/\S.*/g), spanOf)
    .slice(1)
    .map(({ start, end }) => trim(text, { start: from + start, end: from + end }))
    .filter((line) => sizeOf(searchable(slice(text, line)).trim()) >= MIN_ENDING_SIZE)
    .slice(-ENDING_LINES)
    .map((line) => ({ kind: 'ending', key: digest(slice(text, line)).slice(0, 12), value: '', ...line }));
}

/** Takes facts of one kind. Where there are too many, a last one says so. */
function withinLimit(facts: Fact[]): Fact[] {
  const dropped = facts[MAX_OF_A_KIND];
  if (!dropped) return facts;
  return [...facts.slice(0, MAX_OF_A_KIND), { ...dropped, kind: 'cut-short', key: dropped.kind, value: '' }];
}

export function readFacts(notePath: string, document: Document): NoteFacts {
  const text = withPlainLineEnds(document.text);
  const format = formatOf(notePath);
  const isOrg = format === 'org';
  const code = document.blocks.filter(({ kind }) => kind === 'code' || kind === 'data');
  // Inline code stays a word, since it may be all that a task says.
  const prose = without(text, code)
    .replace(EXAMPLE, blanked)
    .replace(INLINE_CODE, (span) => '`'.repeat(span.length));
  const templates = templatesIn(notePath, prose);
  const stated = without(prose, templates);

  const frontMatter = format === 'markdown' ? readFrontMatter(stated) : undefined;
  const body = without(stated, [{ start: 0, end: frontMatter?.end ?? 0 }]);
  const properties = [
    ...(frontMatter ? frontMatterProperties(stated, frontMatter) : []),
    ...bodyProperties(body, isOrg),
  ];
  const aliases = properties.flatMap(({ key, value }) => (/^alias(?:es)?$/.test(key) ? value : []));
  const quotations = quotationsIn(prose).slice(0, MAX_OF_A_KIND);
  const tasks = isTodoList(notePath, text) ? todoTasksIn(text) : tasksIn(body, text);
  const tags = properties.flatMap(({ key, value }) => (key === 'tags' ? value : []));
  const labels = [notePath.replace(/\.\w+$/, ''), document.title ?? '', ...aliases, ...tags];
  const facts = [
    namesFor(notePath, [...aliases, ...(document.title ? [document.title] : [])]),
    properties,
    tagsIn(body, properties, isOrg),
    tasks,
    linksIn(stated, notePath),
    anchorsIn(body, notePath),
    endingsOf(text),
    quotations,
  ];
  const details = taskDetails(tasks.slice(0, MAX_OF_A_KIND), text, document.blocks, labels);
  return { facts: [...facts.flatMap(withinLimit), ...details], templates, quotations };
}
