import { msg, t } from '@lingui/core/macro';
import Button from '@mui/material/Button';
import Paper from '@mui/material/Paper';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { importCounts } from '../features/transfer/importCounts';
import { ReportButton } from '../features/transfer/ReportButton';
import { type ImportFaceFragment, useImportsQuery } from '../features/transfer/transfer.generated';
import { UndoImportButton } from '../features/transfer/UndoImportButton';
import { formatInstant } from '../lib/dates';
import { errorMessage } from '../lib/errors';
import { paths } from '../lib/paths';
import { usePageInRange } from '../lib/usePageInRange';
import { usePageTitle } from '../lib/usePageTitle';
import { useUrlParams } from '../lib/useUrlParams';
import { ForEditors } from '../ui/ForEditors';
import { PageHeader } from '../ui/PageHeader';
import { Pagination } from '../ui/Pagination';
import { EmptyPanel, ErrorPanel } from '../ui/panels';
import { ListRow, RowList } from '../ui/RowList';
import { LinesSkeleton } from '../ui/skeletons';

const PER_PAGE = 20;

function ImportRow({
  id,
  fileName,
  authorName,
  createdAt,
  created,
  updated,
  unchanged,
}: ImportFaceFragment): ReactElement {
  const title = fileName ?? t`An import`;
  const counts = importCounts({ created, updated, unchanged });
  const when = [formatInstant(createdAt), authorName].filter(Boolean).join(' · ');
  return (
    <ListRow
      title={title}
      detail={
        <>
          {when}
          <br />
          {counts}
        </>
      }
    >
      <ReportButton importId={id} title={title} />
      <ForEditors>
        <UndoImportButton importId={id} />
      </ForEditors>
    </ListRow>
  );
}

export function ImportsPage(): ReactElement {
  usePageTitle(t`Imports`);
  const params = useUrlParams();
  const { data, previousData, error, refetch } = useImportsQuery({
    variables: { limit: PER_PAGE, offset: (params.page - 1) * PER_PAGE },
  });
  usePageInRange(params, data?.imports.total, PER_PAGE);
  const imports = (data ?? previousData)?.imports;
  const importAnother = (
    <ForEditors>
      <Button component={Link} to={paths.import} variant="contained">{t`Import a file`}</Button>
    </ForEditors>
  );
  return (
    <>
      <PageHeader title={t`Imports`} back={{ to: paths.plants, label: t`My Plants` }} actions={importAnother} />
      {error && <ErrorPanel message={errorMessage(error, msg`Failed to load the imports`)} onRetry={refetch} />}
      {!error && !imports && <LinesSkeleton lines={6} />}
      {imports?.total === 0 && (
        <EmptyPanel
          title={t`No imports yet`}
        >{t`Each import is listed here with its report, and can be undone.`}</EmptyPanel>
      )}
      {imports && imports.total > 0 && (
        <Paper sx={{ p: 2 }}>
          <RowList>
            {imports.items.map((each) => (
              <ImportRow key={each.id} {...each} />
            ))}
          </RowList>
        </Paper>
      )}
      <Pagination page={params.page} pageSize={PER_PAGE} total={imports?.total ?? 0} onChange={params.setPage} />
    </>
  );
}
