import type { Message } from '@contract/message';
import { t } from '@lingui/core/macro';
import Checkbox from '@mui/material/Checkbox';
import Paper from '@mui/material/Paper';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell, { type TableCellProps } from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import TableSortLabel from '@mui/material/TableSortLabel';
import type { ReactElement, ReactNode } from 'react';
import { say } from '../lib/language';
import { LinesSkeleton } from './skeletons';
import { useIsMobile } from './useIsMobile';
import type { Selection } from './useSelection';

export interface Column<Row> {
  key: string;
  header: Message;
  render: (row: Row) => ReactNode;
  sortable?: boolean;
  align?: TableCellProps['align'];
  hideOnMobile?: boolean;
}

export interface TableSort {
  key: string;
  direction: 'asc' | 'desc';
}

interface DataTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  loading?: boolean;
  emptyMessage?: string;
  sort?: TableSort;
  onSort?: (sort: TableSort) => void;
  /** Adds a column of checkboxes; `nameOf` labels each. */
  selection?: Selection & { nameOf: (row: Row) => string };
}

export function DataTable<Row extends { id: string }>(props: DataTableProps<Row>): ReactElement {
  const { label, rows, loading = false, emptyMessage = t`No data available`, sort, onSort, selection } = props;
  const isMobile = useIsMobile();
  const columns = props.columns.filter((column) => !(isMobile && column.hideOnMobile));
  const rowIds = rows.map((row) => row.id);
  const selectedCount = rowIds.filter((id) => selection?.ids.has(id)).length;

  return (
    <Paper variant="outlined" sx={{ overflowX: 'auto' }}>
      <Table aria-label={label} sx={{ '& td, & th': { py: 1.25 }, '& tbody tr:last-child td': { border: 0 } }}>
        <TableHead>
          <TableRow>
            {selection && (
              <TableCell padding="checkbox">
                <Checkbox
                  checked={selectedCount > 0 && selectedCount === rows.length}
                  indeterminate={selectedCount > 0 && selectedCount < rows.length}
                  onChange={(_event, checked) => selection.set(rowIds, checked)}
                  slotProps={{ input: { 'aria-label': t`Select all on this page` } }}
                />
              </TableCell>
            )}
            {columns.map(({ key, header, align, sortable }) => {
              const direction = sort?.key === key ? sort.direction : undefined;
              return (
                <TableCell key={key} align={align} sortDirection={direction} sx={{ whiteSpace: 'nowrap' }}>
                  {sortable && onSort ? (
                    <TableSortLabel
                      active={direction !== undefined}
                      direction={direction}
                      onClick={() => onSort({ key, direction: direction === 'asc' ? 'desc' : 'asc' })}
                    >
                      {say(header)}
                    </TableSortLabel>
                  ) : (
                    say(header)
                  )}
                </TableCell>
              );
            })}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.length === 0 && (
            <TableRow>
              <TableCell colSpan={columns.length + (selection ? 1 : 0)} align="center" sx={{ color: 'text.secondary' }}>
                {loading ? <LinesSkeleton lines={5} /> : emptyMessage}
              </TableCell>
            </TableRow>
          )}
          {rows.map((row) => (
            <TableRow key={row.id} hover selected={selection?.ids.has(row.id)}>
              {selection && (
                <TableCell padding="checkbox">
                  <Checkbox
                    checked={selection.ids.has(row.id)}
                    onChange={(_event, checked) => selection.set([row.id], checked)}
                    slotProps={{ input: { 'aria-label': t`Select ${{ displayName: selection.nameOf(row) }}` } }}
                  />
                </TableCell>
              )}
              {columns.map(({ key, align, render }) => (
                <TableCell key={key} align={align} sx={{ overflowWrap: 'anywhere' }}>
                  {render(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </Paper>
  );
}
