import { targetOf } from '../../store/link-targets';
import type { Searcher } from '../../search/searcher';
import { embeddedText } from '../../notes/passages/passage';
import { isBlank } from '../../notes/passages/standing';
import type { Plan } from '../../../../shared/plan';
import type { StoredFact } from '../../store/fact-store';
import type { NoteIndex } from '../../store/note-index';
import type { StoredPassage } from '../../store/passage-store';
import { contentTerms } from '../../text/language';
import { statementsOf } from '../../text/statements';
import { terms } from '../../text/terms';
import { placed, unranked, type Candidate } from '../../search/candidate';
import { similarityOf } from '../../search/matcher';

const HITS_FOLLOWED = 2;
const STRONG_SHARE = 0.85;
const MAX_FOLLOWED = 2;
const PASSAGES_READ = 50;
const LINKS_READ = 8;

interface Lead {
  target: StoredFact;
  /** Where the link stands in its passage. */
  at: number;
  /** How many of the question's terms stand in the link's statement, beside the link itself. */
  pull: number;
  isEmbed: boolean;
}

function leadsOf(index: NoteIndex, passage: StoredPassage, wanted: string[]): Lead[] {
  const statements = statementsOf(passage.text);
  return index.facts.inSpan('link', passage.noteId, passage).flatMap((link) => {
    const target = targetOf(index, link.key, passage.path);
    const at = link.start - passage.start;
    const statement = statements.find(({ end }) => end > at);
    if (!target || !statement || target.noteId === passage.noteId) return [];
    // In "partner: [[Ann]]" or "going with [[Ann]]", the words beside a link say what it is.
    const around = terms(
      passage.text.slice(statement.start, at) + passage.text.slice(link.end - passage.start, statement.end),
    );
    return { target, at, pull: wanted.filter((term) => around.includes(term)).length, isEmbed: link.value === 'embed' };
  });
}

/** The block that is linked to, or else the passage of the note that is most like the question. */
async function passageAt(searcher: Searcher, target: StoredFact, question: string): Promise<StoredPassage | undefined> {
  const { passages, vectors } = searcher.index;
  if (target.kind === 'anchor') return passages.at(target.noteId, target.start);
  const all = passages.ofNote(target.path, PASSAGES_READ).filter((passage) => !isBlank(passage));
  const embedder = searcher.embedder();
  const [vector] = embedder && all.length > 1 ? await embedder.embed('query', [question]) : [];
  const likeness = ({ hash }: StoredPassage): number => {
    const own = embedder && vectors.get(embedder.fingerprint, hash);
    return embedder && vector && own ? similarityOf({ embedder, vector }, own) : 0;
  };
  return all.sort((a, b) => likeness(b) - likeness(a))[0];
}

/** Adds what the best hits embed, and the note that one of them links to where it leaves part of the question open. */
export async function followLinks(searcher: Searcher, plan: Plan, ranked: Candidate[]): Promise<Candidate[]> {
  const wanted = contentTerms(plan.subject, plan.language);
  const strong = ranked.slice(0, HITS_FOLLOWED).filter(({ score }) => score >= (ranked[0]?.score ?? 0) * STRONG_SHARE);
  let result = ranked;
  let followed = 0;
  for (const hit of strong) {
    const held = terms(`${hit.passage.names} ${embeddedText(hit.passage)}`);
    const isOpen = wanted.some((term) => !held.includes(term));
    const leads = leadsOf(searcher.index, hit.passage, wanted)
      .filter(({ pull, isEmbed }) => isEmbed || (isOpen && pull > 0))
      .sort((a, b) => b.pull - a.pull || Number(b.target.kind === 'anchor') - Number(a.target.kind === 'anchor'));
    const strongest = leads.filter(({ pull }) => pull === leads[0]?.pull).slice(0, LINKS_READ);
    for (const { target, at } of strongest) {
      const passage = followed < MAX_FOLLOWED && (await passageAt(searcher, target, plan.subject));
      if (!passage || searcher.index.filters.keep([passage.id], plan.filter).size === 0) continue;
      if (result.some((it) => it.need && it.passage.noteId === passage.noteId)) continue;
      const need = { why: 'link', from: { passageId: hit.passage.id, at } } as const;
      const after = result.findIndex((it) => it.passage.id === hit.passage.id) + 1;
      result = placed(result, { ...unranked(passage), need }, after);
      followed++;
    }
  }
  return result;
}
