import type { ImportReport, PreviewRow } from '@contract/imports';
import { formatPartialDate } from '@contract/partial-dates';
import { msg, t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { formatDay } from '../../lib/dates';
import { say } from '../../lib/language';
import { LOCALE } from '../../lib/locale';
import { type Column, DataTable } from '../../ui/DataTable';
import { Section } from '../../ui/Section';
import { ProblemGroups } from './ProblemGroups';
import { DownloadRowsButton } from './ReportButton';
import { UpdatesSection } from './UpdatesSection';

const VERDICTS = { matched: msg`Matched`, probably: msg`Probably`, new: msg`New` };

const PREVIEW_COLUMNS: Array<Column<PreviewRow & { id: string }>> = [
  { key: 'row', header: msg`Row`, render: ({ row }) => row },
  { key: 'name', header: msg`Name`, render: ({ displayName }) => displayName },
  {
    key: 'botanical',
    header: msg`Botanical name`,
    render: ({ botanicalName, verdict }) => (
      <>
        {botanicalName}
        <Typography variant="caption" component="p" color="textSecondary">
          {say(VERDICTS[verdict])}
        </Typography>
      </>
    ),
  },
  {
    key: 'planted',
    header: msg`Planted`,
    hideOnMobile: true,
    render: ({ plantedDate, plantedAbout }) =>
      plantedDate ? formatDay(plantedDate) : plantedAbout && formatPartialDate(plantedAbout, LOCALE),
  },
  { key: 'location', header: msg`Location`, hideOnMobile: true, render: ({ location }) => location },
  { key: 'source', header: msg`Source`, hideOnMobile: true, render: ({ source }) => source },
];

const numbered = <T,>(items: T[]): Array<T & { id: string }> => items.map((item, at) => ({ ...item, id: String(at) }));

export function ImportTables({ report }: { report: ImportReport }): ReactElement {
  const { id, preview, problems } = report;
  // Whole words, even if a phone then has to scroll the table.
  return (
    <Stack spacing={2.5} sx={{ '& td': { overflowWrap: 'break-word' }, '&:empty': { display: 'none' } }}>
      <UpdatesSection report={report} />
      {preview.length > 0 && (
        <Section title={t`The first rows`}>
          <DataTable label={t`The first rows`} columns={PREVIEW_COLUMNS} rows={numbered(preview)} />
        </Section>
      )}
      {problems.length > 0 && (
        <Section title={t`Worth a look (${{ count: problems.length }})`}>
          <ProblemGroups problems={problems} />
          {id && problems.some(({ row }) => row) && <DownloadRowsButton importId={id} />}
        </Section>
      )}
    </Stack>
  );
}
