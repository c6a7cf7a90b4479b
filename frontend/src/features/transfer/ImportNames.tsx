import type { NameReview as Names } from '@contract/names';
import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { NameReview } from './NameReview';

/** The review step of an import. */
export function ImportNames({ names, onAnswered }: { names: Names; onAnswered: () => void }): ReactElement | null {
  const { matched, probably, new: unknown, doubts } = names;
  if (doubts.length === 0) return null;
  const summary = t`Matched: ${matched}. Probably: ${probably}. New: ${unknown}. A name that you do not settle is kept as typed, with no variety. Your answers are remembered, and "Accept all" takes the first choice for each.`;
  return <NameReview doubts={doubts} summary={summary} onAnswered={onAnswered} />;
}
