import { t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Outdated } from '../../ui/Outdated';
import { ErrorPanel } from '../../ui/panels';
import { LinesSkeleton } from '../../ui/skeletons';
import { FoldedEntries } from './FoldedEntries';
import { foldBatches } from './folds';
import { Timeline } from './TimelineRow';
import { type JournalFilter, useJournal } from './useJournal';

interface ActivityListProps {
  filter?: JournalFilter;
  /** Shows this many lines and offers no more. */
  lines?: number;
  emptyText: string;
}

/** The journal of the whole collection. */
export function ActivityList({ filter = {}, lines, emptyText }: ActivityListProps): ReactElement {
  const { entries, isOutdated, hasMore, loadMore, error, retry } = useJournal(filter);
  if (error) return <ErrorPanel message={error} onRetry={retry} />;
  if (!entries || (isOutdated && entries.length === 0)) return <LinesSkeleton />;
  if (entries.length === 0) return <Typography color="textSecondary">{emptyText}</Typography>;
  const folds = foldBatches(entries);
  return (
    <Outdated when={isOutdated}>
      <Timeline>
        {folds.slice(0, lines).map((fold) => (
          <FoldedEntries key={fold[0].id} fold={fold} acrossPlants isCutShort={hasMore && fold === folds.at(-1)} />
        ))}
      </Timeline>
      {hasMore && !lines && (
        <Button fullWidth onClick={loadMore}>
          {t`Show earlier`}
        </Button>
      )}
    </Outdated>
  );
}
