import { FAILED } from '@contract/messages';
import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import GlobalStyles from '@mui/material/GlobalStyles';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useColumns } from '../features/grid/columns';
import { PrintedTable } from '../features/grid/PrintedTable';
import { useViewsQuery } from '../features/grid/views.generated';
import { usePlantListParams } from '../features/plants/usePlantListParams';
import { formatDay } from '../lib/dates';
import { errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { useToday } from '../lib/useViewer';
import { BackLink } from '../ui/BackLink';
import { PageHeader } from '../ui/PageHeader';
import { ErrorPanel } from '../ui/panels';

/** More columns than this need the paper turned. */
const UPRIGHT_COLUMNS = 6;

export function PrintPlantsPage(): ReactElement {
  const params = usePlantListParams();
  const { search } = useLocation();
  const today = useToday();
  const { columns, error, retry } = useColumns(params);
  const title = useViewsQuery().data?.views.find(({ id }) => id === params.text('saved'))?.name ?? t`My Plants`;
  usePageTitle(title);
  return (
    <>
      <GlobalStyles
        styles={{
          '@page': { size: columns && columns.shown.length > UPRIGHT_COLUMNS ? 'landscape' : 'auto' },
          // Ink on white, whatever the theme.
          '@media print': {
            'body, main *': { color: 'black!important', background: 'none!important' },
            '#main': { padding: 0 },
          },
        }}
      />
      <Box sx={{ displayPrint: 'none' }}>
        <BackLink
          to={`${paths.plants}?${new URLSearchParams(search).toString()}&view=table`}
          label={t`Back to the table`}
        />
      </Box>
      <PageHeader title={title} subtitle={formatDay(today)} />
      {columns && <PrintedTable key={search} params={params} columns={columns} />}
      {!columns && error !== undefined && (
        <ErrorPanel message={errorMessage(error, FAILED.listPlants)} onRetry={retry} />
      )}
    </>
  );
}
