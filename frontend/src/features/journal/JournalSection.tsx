import { t } from '@lingui/core/macro';
import AddIcon from '@mui/icons-material/Add';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { Fragment, type ReactElement, useState } from 'react';
import { formatLongMonth } from '../../lib/dates';
import { groupsOf } from '../../lib/groups';
import { ForEditors } from '../../ui/ForEditors';
import { ErrorPanel } from '../../ui/panels';
import { Section } from '../../ui/Section';
import { LinesSkeleton } from '../../ui/skeletons';
import { FoldedEntries } from './FoldedEntries';
import { foldRoutine } from './folds';
import { LogCareDialog } from './LogCareDialog';
import { Timeline } from './TimelineRow';
import { useWaitingCare } from './unsentCare';
import { useJournal } from './useJournal';
import { WaitingEntries } from './WaitingEntries';

const FIRST_MONTHS = 4;

/** A plant's story, month by month. */
export function JournalSection({ plant }: { plant: { id: string; displayName: string } }): ReactElement {
  const { entries, hasMore, loadMore, error, retry } = useJournal({ plantId: plant.id });
  const waiting = useWaitingCare(plant.id);
  const [isWriting, setWriting] = useState(false);
  const [showsAll, setShowsAll] = useState(false);
  const months = groupsOf(entries ?? [], (entry) => entry.date.slice(0, 7));
  const isShortened = !showsAll && months.length > FIRST_MONTHS;

  return (
    <Section
      title={t`Journal`}
      whenEmpty={entries?.length === 0 && waiting.length === 0 && t`Nothing yet in its journal.`}
      action={
        <ForEditors andCarers>
          <Button size="small" startIcon={<AddIcon />} onClick={() => setWriting(true)}>
            {t`Add entry`}
          </Button>
        </ForEditors>
      }
    >
      {isWriting && (
        <LogCareDialog
          care={{ plantIds: [plant.id], name: plant.displayName, kind: 'NOTE' }}
          onClose={() => setWriting(false)}
        />
      )}
      <WaitingEntries care={waiting} />
      {error ? <ErrorPanel message={error} onRetry={retry} /> : !entries && <LinesSkeleton />}
      {(isShortened ? months.slice(0, FIRST_MONTHS) : months).map((month) => (
        <Fragment key={month[0].date.slice(0, 7)}>
          <Typography variant="overline" component="h3" color="textSecondary" sx={{ display: 'block', mb: 1 }}>
            {formatLongMonth(month[0].date.slice(0, 7))}
          </Typography>
          <Timeline>
            {foldRoutine(month).map((fold) => (
              <FoldedEntries key={fold.at(-1)?.id} fold={fold} />
            ))}
          </Timeline>
        </Fragment>
      ))}
      {(isShortened || hasMore) && (
        <Button
          fullWidth
          onClick={() => {
            setShowsAll(true);
            if (!isShortened) loadMore();
          }}
        >
          {t`Show earlier`}
        </Button>
      )}
    </Section>
  );
}
