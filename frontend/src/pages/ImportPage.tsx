import type { ImportReport } from '@contract/imports';
import { counted } from '@contract/wording';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ColumnChoices } from '../features/transfer/ColumnChoices';
import { FileDrop } from '../features/transfer/FileDrop';
import { ImportTables } from '../features/transfer/ImportTables';
import { type Importer, useImport } from '../features/transfer/useImport';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { ErrorNotice, Notice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';

function Review({ importer, report }: { importer: Importer; report: ImportReport }): ReactElement {
  const { created, updated, unchanged, question, problems, columns, id } = report;
  const { isDone, file } = importer;
  return (
    <Stack spacing={2.5}>
      {question ? (
        <Notice severity="warning" title="One question first">
          {question === 'dateOrder'
            ? 'These dates could be day first or month first. Choose the date order below.'
            : problems[0]?.message}
        </Notice>
      ) : (
        <Notice severity={isDone ? 'success' : 'info'} title={`${isDone ? 'Imported' : 'Preview of'} ${file?.name}`}>
          {counted(created, 'plant')} {isDone ? 'added' : 'to add'}, {updated} {isDone ? 'updated' : 'to update'},{' '}
          {unchanged} already here.
        </Notice>
      )}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {isDone ? (
          <Button component={Link} to={paths.plants} variant="contained">
            See my plants
          </Button>
        ) : (
          <Button variant="contained" disabled={question !== null} onClick={importer.confirm}>
            Import
          </Button>
        )}
        {id && (
          <Button variant="outlined" onClick={importer.undo}>
            Undo
          </Button>
        )}
        <Button onClick={importer.reset}>Choose another file</Button>
      </Box>
      {!isDone && columns.length > 0 && (
        <ColumnChoices report={report} choices={importer.choices} onChange={importer.choose} />
      )}
      {!question && <ImportTables report={report} />}
    </Stack>
  );
}

export function ImportPage(): ReactElement {
  usePageTitle('Import');
  const importer = useImport();
  const { report, busy, error } = importer;
  const isSending = busy !== undefined && busy.share > 0 && busy.share < 1;
  return (
    <>
      <PageHeader title="Import" back={{ to: paths.plants, label: 'My Plants' }} />
      <Stack spacing={2.5}>
        <ErrorNotice message={error} />
        {busy && (
          <Box role="status">
            <Typography gutterBottom>{busy.label}</Typography>
            <LinearProgress
              aria-label={busy.label}
              variant={isSending ? 'determinate' : 'indeterminate'}
              value={busy.share * 100}
            />
          </Box>
        )}
        <Box inert={busy !== undefined} sx={{ opacity: busy ? 0.5 : 1 }}>
          {report ? <Review importer={importer} report={report} /> : <FileDrop onFile={importer.open} />}
        </Box>
      </Stack>
    </>
  );
}
