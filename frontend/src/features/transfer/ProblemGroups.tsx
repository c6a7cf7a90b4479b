import type { ImportProblem } from '@contract/imports';
import { msg, plural, t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import { type ReactElement, useState } from 'react';
import { groupsOf } from '../../lib/groups';
import { type Column, DataTable } from '../../ui/DataTable';
import { Pagination } from '../../ui/Pagination';

const PER_PAGE = 20;
const ROWS_NAMED = 6;

interface Line extends Omit<ImportProblem, 'row'> {
  id: string;
  rows: number[];
}

function rowsInWords(rows: number[]): string {
  const named = rows.slice(0, ROWS_NAMED).join(', ');
  const more = rows.length - ROWS_NAMED;
  return more > 0 ? plural(more, { one: `${named} and # more`, other: `${named} and # more` }) : named;
}

const WHERE: Array<Column<Line>> = [
  { key: 'rows', header: msg`Rows`, render: ({ rows }) => rowsInWords(rows) },
  { key: 'column', header: msg`Column`, render: ({ column }) => column },
];
const WHAT: Column<Line> = { key: 'message', header: msg`What happens`, render: ({ message }) => message };

/** One line for all the rows that have the same problem. */
export function ProblemGroups({ problems }: { problems: readonly ImportProblem[] }): ReactElement {
  const lines = groupsOf(problems, ({ column, message }) => `${column} ${message}`).map((group, at): Line => ({
    ...group[0],
    id: String(at),
    rows: group.flatMap(({ row }) => row ?? []),
  }));
  const columns = problems.some(({ row, column }) => row ?? column) ? [...WHERE, WHAT] : [WHAT];
  const [wantedPage, setPage] = useState(1);
  const page = Math.min(wantedPage, Math.ceil(lines.length / PER_PAGE));
  // Whole words, even if a phone then has to scroll the table.
  return (
    <Box sx={{ '& td': { overflowWrap: 'break-word' } }}>
      <DataTable label={t`Problems`} columns={columns} rows={lines.slice((page - 1) * PER_PAGE, page * PER_PAGE)} />
      <Pagination page={page} pageSize={PER_PAGE} total={lines.length} onChange={setPage} />
    </Box>
  );
}
