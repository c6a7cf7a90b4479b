import { readDay } from '@contract/days';
import { ACTION_KIND_LABELS } from '@contract/history';
import { keysOf } from '@contract/keys';
import { msg, t } from '@lingui/core/macro';
import DeleteIcon from '@mui/icons-material/DeleteOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import TextField from '@mui/material/TextField';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ActionRow } from '../features/history/ActionRow';
import { useActivityQuery } from '../features/history/history.generated';
import { Pager, PER_PAGE, windowOf } from '../features/history/Pager';
import { errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { labelledOptions } from '../ui/options';
import { Outdated } from '../ui/Outdated';
import { PageHeader } from '../ui/PageHeader';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { RowList } from '../ui/RowList';
import { SelectField } from '../ui/SelectField';
import { LinesSkeleton } from '../ui/skeletons';

export function ActivityPage(): ReactElement {
  usePageTitle(t`Activity`);
  const params = useUrlParams();
  const [kind] = params.among('kind', keysOf(ACTION_KIND_LABELS));
  const filter = { kind, actorName: params.text('by') || undefined, day: readDay(params.text('day')) };
  const { data, previousData, error, refetch } = useActivityQuery({ variables: { filter, ...windowOf(params.page) } });
  const shown = data ?? previousData;
  const actions = shown?.activity.items;
  const people = new Set([...(shown?.actorNames ?? []), ...(filter.actorName ? [filter.actorName] : [])]);

  return (
    <>
      <PageHeader
        title={t`Activity`}
        actions={
          <Button component={Link} to={paths.bin} variant="outlined" startIcon={<DeleteIcon />}>{t`Bin`}</Button>
        }
      />
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
          gap: 1.5,
          maxWidth: 640,
          mb: 2,
        }}
      >
        <SelectField
          label={t`Person`}
          emptyLabel={t`Everyone`}
          options={[...people].map((name) => ({ value: name, label: name }))}
          value={filter.actorName}
          onChange={(by) => params.update({ by })}
        />
        <SelectField
          label={t`Kind`}
          emptyLabel={t`Everything`}
          options={labelledOptions(ACTION_KIND_LABELS)}
          value={kind}
          onChange={(chosen) => params.update({ kind: chosen })}
        />
        <TextField
          type="date"
          label={t`Day`}
          defaultValue={filter.day ?? ''}
          onChange={({ target }) => params.update({ day: target.value }, { replace: true })}
          slotProps={{ inputLabel: { shrink: true } }}
        />
      </Box>
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the history`)} onRetry={refetch} />}
      {!error && !actions && <LinesSkeleton lines={6} />}
      {actions?.length === 0 && <EmptyPanel title={t`Nothing like that has been done`} />}
      {actions && actions.length > 0 && (
        <Outdated when={!data}>
          <Paper variant="outlined" sx={{ p: 2 }}>
            <RowList>
              {actions.slice(0, PER_PAGE).map((action) => (
                <ActionRow key={action.id} action={action} />
              ))}
            </RowList>
          </Paper>
        </Outdated>
      )}
      <Pager page={params.page} fetched={actions?.length ?? 0} onChange={params.setPage} />
    </>
  );
}
