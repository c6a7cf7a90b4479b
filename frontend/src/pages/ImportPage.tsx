import { describeArrivals, type ImportReport } from '@contract/imports';
import { plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AgainChoice } from '../features/transfer/AgainChoice';
import { ColumnChoices } from '../features/transfer/ColumnChoices';
import { EncodingChoice } from '../features/transfer/EncodingChoice';
import { FileDrop } from '../features/transfer/FileDrop';
import { ImportNames } from '../features/transfer/ImportNames';
import { importCounts } from '../features/transfer/importCounts';
import { ImportTables } from '../features/transfer/ImportTables';
import { UndoImportButton } from '../features/transfer/UndoImportButton';
import { type Importer, useImport } from '../features/transfer/useImport';
import { say } from '../lib/language';
import { paths } from '../lib/paths';
import { usePageTitle } from '../lib/usePageTitle';
import { ErrorNotice, Notice } from '../ui/Notice';
import { PageHeader } from '../ui/PageHeader';

function Review({ importer, report }: { importer: Importer; report: ImportReport }): ReactElement {
  const { created, updated, unchanged, question, problems, columns, encoding, arrivals, id } = report;
  const { isDone, file } = importer;
  return (
    <Stack spacing={2.5}>
      {question ? (
        <Notice severity="warning" title={t`One question first`}>
          {question === 'dateOrder'
            ? t`These dates could be day first or month first. Choose the date order below.`
            : question === 'again'
              ? t`These plants were imported before, and the file now says more about them. Choose what to do below.`
              : problems[0]?.message}
        </Notice>
      ) : (
        <Notice
          severity={isDone ? 'success' : 'info'}
          title={isDone ? t`Imported ${{ name: file?.name ?? '' }}` : t`Preview of ${{ name: file?.name ?? '' }}`}
        >
          {isDone
            ? importCounts(report)
            : plural(created, {
                one: `# plant to add, ${updated} to update, ${unchanged} already here.`,
                other: `# plants to add, ${updated} to update, ${unchanged} already here.`,
              })}
          {arrivals && <div>{say(describeArrivals(arrivals))}</div>}
        </Notice>
      )}
      {!isDone && <AgainChoice importer={importer} />}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        {isDone ? (
          <Button component={Link} to={paths.plants} variant="contained">
            {t`See my plants`}
          </Button>
        ) : (
          <Button variant="contained" disabled={question !== null} onClick={importer.confirm}>
            {t`Import`}
          </Button>
        )}
        {id && <UndoImportButton importId={id} onUndone={importer.reset} />}
        <Button onClick={importer.reset}>{t`Choose another file`}</Button>
      </Box>
      {!isDone && report.names && <ImportNames names={report.names} onAnswered={importer.refresh} />}
      {!isDone && columns.length > 0 && (
        <ColumnChoices report={report} choices={importer.choices} onChange={importer.choose} />
      )}
      {!isDone && columns.length === 0 && encoding && (
        <Box sx={{ maxWidth: 360 }}>
          <EncodingChoice encoding={encoding} choices={importer.choices} onChange={importer.choose} />
        </Box>
      )}
      {(!question || question === 'again') && <ImportTables report={report} />}
    </Stack>
  );
}

export function ImportPage(): ReactElement {
  usePageTitle(t`Import`);
  const importer = useImport();
  const { report, busy, error } = importer;
  const isSending = busy !== undefined && busy.share > 0 && busy.share < 1;
  return (
    <>
      <PageHeader
        title={t`Import`}
        back={{ to: paths.plants, label: t`My Plants` }}
        actions={
          <>
            <Button component={Link} to={paths.imports}>{t`Past imports`}</Button>
            <Button component={Link} to={paths.tidy}>{t`Tidy names`}</Button>
          </>
        }
      />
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
