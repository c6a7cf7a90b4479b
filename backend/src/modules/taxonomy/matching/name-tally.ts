import { formatName } from '../../../contract/botanical-name';
import { type Message, msg } from '../../../contract/message';
import {
  MOST_DOUBTS,
  type NameCandidate,
  type NameDoubt,
  type NameReview,
  type Verdict,
} from '../../../contract/names';
import { foldText } from '../../../contract/text';
import type { Doubt, RowMatch } from './match-row';
import type { Taxon } from './taxon';

export function candidateOf({
  id,
  genus,
  species,
  subspecies = null,
  cultivar = null,
  commonName,
}: Taxon): NameCandidate {
  return { genus, species, subspecies, cultivar, commonName, isNew: id === undefined };
}

export function describeDoubt({ text, candidates }: Doubt): Message {
  return msg('{text} is kept as typed, with no variety. It may be {names}', {
    text,
    names: candidates.map(formatName).join('; '),
  });
}

export const verdictOf = ({ taxon, doubt }: RowMatch): Verdict =>
  doubt && !doubt.isAnswered ? 'probably' : taxon?.id ? 'matched' : 'new';

/** Counts the verdicts, and gathers each doubtful text once. */
export class NameTally {
  private readonly counts = { matched: 0, probably: 0, new: 0 };
  private readonly doubts = new Map<string, NameDoubt>();

  add({ taxon, doubt }: RowMatch, plants = 1): void {
    this.counts[verdictOf({ taxon, doubt })] += plants;
    if (!doubt) return;
    const key = foldText(doubt.text);
    const known = this.doubts.get(key);
    const answer = doubt.isAnswered ? (taxon ? 'first' : 'none') : null;
    if (known) known.plants += plants;
    else this.doubts.set(key, { text: doubt.text, plants, answer, candidates: doubt.candidates.map(candidateOf) });
  }

  review(): NameReview {
    const rank = ({ answer, candidates }: NameDoubt): number => (answer ? 2 : candidates.length > 0 ? 0 : 1);
    const doubts = [...this.doubts.values()]
      .sort((a, b) => rank(a) - rank(b) || b.plants - a.plants)
      .slice(0, MOST_DOUBTS);
    return { ...this.counts, doubts };
  }
}
