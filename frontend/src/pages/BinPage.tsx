import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import type { ReactElement } from 'react';
import { useBinQuery } from '../features/bin/bin.generated';
import { EraseButton } from '../features/bin/EraseButton';
import { useRestore } from '../features/bin/useRestore';
import { BinRow } from '../features/history/BinRow';
import { kindName } from '../features/history/changeWords';
import { errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { useCollections } from '../lib/useCollection';
import { usePageInRange } from '../lib/usePageInRange';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { Pagination } from '../ui/Pagination';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { RowList } from '../ui/RowList';
import { SelectField } from '../ui/SelectField';
import { LinesSkeleton } from '../ui/skeletons';
import { useSelection } from '../ui/useSelection';

const PER_PAGE = 50;
const KINDS = [
  'PLANT',
  'PHOTO',
  'ATTACHMENT',
  'ENTRY',
  'SCHEDULE',
  'CHORE',
  'LOCATION_NOTE',
  'PAST_CROP',
  'SOWING',
  'PROBLEM',
  'CROSS',
  'WISH',
  'STOCK_TAKE',
  'PLANNED_SOWING',
  'LOCATION',
  'SOURCE',
  'FIELD',
] as const;

export function BinPage(): ReactElement {
  usePageTitle(t`Bin`);
  const params = useUrlParams();
  const [kind] = params.among('kind', KINDS);
  const { data, previousData, error, refetch } = useBinQuery({
    variables: { kind, limit: PER_PAGE, offset: (params.page - 1) * PER_PAGE },
  });
  usePageInRange(params, data?.bin.total, PER_PAGE);
  const { bin, latest, server } = data ?? previousData ?? {};
  const isOwner = useCollections().open?.role === 'OWNER';
  const selection = useSelection();
  const chosen = [...selection.ids];
  const restore = useRestore();
  const bringBack = (ids: string[]): void => void restore(ids).then(() => selection.set(ids, false));
  const newest = latest?.items[0];

  return (
    <>
      <PageHeader
        title={t`Bin`}
        back={{ to: paths.activity, label: t`Activity` }}
        subtitle={
          server &&
          plural(server.binDays, {
            one: 'Deleted things wait here for # day, and are then erased.',
            other: 'Deleted things wait here for # days, and are then erased.',
          })
        }
        actions={
          isOwner &&
          newest && (
            <EraseButton
              label={t`Empty the bin`}
              input={{ deletedUntil: newest.deletedAt }}
              count={latest.total}
              onErased={selection.clear}
            />
          )
        }
      />
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the bin`)} onRetry={refetch} />}
      {!error && !bin && <LinesSkeleton lines={6} />}
      {bin && !newest && <EmptyPanel title={t`The bin is empty`} />}
      {bin && newest && (
        <Paper variant="outlined" sx={{ p: 2 }}>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, mb: 2 }}>
            <Box sx={{ width: 170 }}>
              <SelectField
                label={t`Kind`}
                emptyLabel={t`Everything`}
                options={KINDS.map((value) => ({ value, label: kindName(value) }))}
                value={kind}
                onChange={(value) => params.update({ kind: value })}
              />
            </Box>
            <ForEditors>
              <Button
                onClick={() =>
                  selection.set(
                    bin.items.map(({ id }) => id),
                    true,
                  )
                }
              >{t`Select this page`}</Button>
              <Button variant="contained" disabled={chosen.length === 0} onClick={() => bringBack(chosen)}>
                {plural(chosen.length, { 0: 'Restore selected', other: 'Restore # selected' })}
              </Button>
            </ForEditors>
            {isOwner && chosen.length > 0 && (
              <EraseButton
                label={t`Erase selected`}
                input={{ ids: chosen }}
                count={chosen.length}
                onErased={selection.clear}
              />
            )}
          </Box>
          <RowList>
            {bin.items.map((item) => (
              <BinRow key={item.id} item={item} selection={selection} onRestore={() => bringBack([item.id])} />
            ))}
          </RowList>
        </Paper>
      )}
      <Pagination page={params.page} pageSize={PER_PAGE} total={bin?.total ?? 0} onChange={params.setPage} />
    </>
  );
}
