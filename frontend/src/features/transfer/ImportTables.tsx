import type { ImportProblem, ImportReport, PreviewRow } from '@contract/imports';
import { msg, t } from '@lingui/core/macro';
import Stack from '@mui/material/Stack';
import { type ReactElement, useState } from 'react';
import { formatDay } from '../../lib/dates';
import { type Column, DataTable } from '../../ui/DataTable';
import { Pagination } from '../../ui/Pagination';
import { Section } from '../../ui/Section';

const PER_PAGE = 20;

const PREVIEW_COLUMNS: Array<Column<PreviewRow & { id: string }>> = [
  { key: 'row', header: msg`Row`, render: ({ row }) => row },
  { key: 'name', header: msg`Name`, render: ({ displayName }) => displayName },
  { key: 'botanical', header: msg`Botanical name`, render: ({ botanicalName }) => botanicalName },
  {
    key: 'planted',
    header: msg`Planted`,
    hideOnMobile: true,
    render: ({ plantedDate }) => plantedDate && formatDay(plantedDate),
  },
  { key: 'location', header: msg`Location`, hideOnMobile: true, render: ({ location }) => location },
  { key: 'source', header: msg`Source`, hideOnMobile: true, render: ({ source }) => source },
];

const PROBLEM_COLUMNS: Array<Column<ImportProblem & { id: string }>> = [
  { key: 'row', header: msg`Row`, render: ({ row }) => row },
  { key: 'column', header: msg`Column`, render: ({ column }) => column },
  { key: 'message', header: msg`What happens`, render: ({ message }) => message },
];

const numbered = <T,>(items: T[]): Array<T & { id: string }> => items.map((item, at) => ({ ...item, id: String(at) }));

export function ImportTables({ report: { preview, problems } }: { report: ImportReport }): ReactElement {
  const [wantedPage, setPage] = useState(1);
  const page = Math.min(wantedPage, Math.ceil(problems.length / PER_PAGE));
  // Whole words, even if a phone then has to scroll the table.
  return (
    <Stack spacing={2.5} sx={{ '& td': { overflowWrap: 'break-word' }, '&:empty': { display: 'none' } }}>
      {preview.length > 0 && (
        <Section title={t`The first rows`}>
          <DataTable label={t`The first rows`} columns={PREVIEW_COLUMNS} rows={numbered(preview)} />
        </Section>
      )}
      {problems.length > 0 && (
        <Section title={t`Worth a look (${{ count: problems.length }})`}>
          <DataTable
            label={t`Problems`}
            columns={PROBLEM_COLUMNS}
            rows={numbered(problems.slice((page - 1) * PER_PAGE, page * PER_PAGE))}
          />
          <Pagination page={page} pageSize={PER_PAGE} total={problems.length} onChange={setPage} />
        </Section>
      )}
    </Stack>
  );
}
