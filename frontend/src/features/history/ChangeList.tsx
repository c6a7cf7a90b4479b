import { msg, t } from '@lingui/core/macro';
import Typography from '@mui/material/Typography';
import { type ReactElement, useState } from 'react';
import { errorMessage } from '../../lib/errors';
import { ErrorPanel } from '../../ui/panels';
import { RowList } from '../../ui/RowList';
import { LinesSkeleton } from '../../ui/skeletons';
import { byline, changeTitle } from './changeWords';
import { type ChangesQueryVariables, useChangesQuery } from './history.generated';
import { ChangeDetails, HistoryLine } from './HistoryLine';
import { Pager, PER_PAGE, windowOf } from './Pager';
import { RevertButton } from './RevertButton';

/** The changes to one plant, or those that one action made. */
export function ChangeList(scope: Omit<ChangesQueryVariables, 'limit' | 'offset'>): ReactElement {
  const [page, setPage] = useState(1);
  const { data, previousData, error, refetch } = useChangesQuery({ variables: { ...scope, ...windowOf(page) } });
  const changes = (data ?? previousData)?.changes.items;
  if (error) return <ErrorPanel message={errorMessage(error, msg`Failed to load the history`)} onRetry={refetch} />;
  if (!changes) return <LinesSkeleton />;
  if (changes.length === 0) return <Typography color="textSecondary">{t`No changes are on record.`}</Typography>;
  return (
    <>
      <RowList>
        {changes.slice(0, PER_PAGE).map((change) => {
          const { action, plantId, plant, recordId, effect, fields } = change;
          const title = changeTitle(change, action);
          return (
            <HistoryLine
              key={[action.id, recordId, effect, ...fields.map(({ name }) => name)].join()}
              title={title}
              plantId={!scope.plantId && plant?.exists && plantId}
              byline={!scope.actionId && byline(action)}
              button={plantId && <RevertButton action={action} plantId={plantId} title={title} />}
            >
              <ChangeDetails change={change} action={action} />
            </HistoryLine>
          );
        })}
      </RowList>
      <Pager page={page} fetched={changes.length} onChange={setPage} />
    </>
  );
}
