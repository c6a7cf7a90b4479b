import { t } from '@lingui/core/macro';
import type { ReactElement } from 'react';
import { LOCALE } from '../../lib/locale';
import { plantCount } from '../../lib/plantCount';
import { formatAmount } from '@contract/cell-text';
import { formatCell, type GridColumn } from './columns';
import type { Group } from './useLines';

export const groupName = (column: GridColumn, { label }: Group): string =>
  label === null ? t`(empty)` : formatCell(column, label);

/** A group's count, and its total of each column in `sums`. */
export function Figures({ group, sums }: { group: Group; sums: GridColumn[] }): ReactElement {
  const totals = sums.flatMap((column, at) => {
    const sum = group.sums[at];
    // Where each record is one plant, the quantity only repeats the count.
    if (sum == null || (column.key === 'quantity' && sum === group.count)) return [];
    return t`${{ column: column.label }}: ${{ total: formatAmount(column.format, sum, LOCALE) }}`;
  });
  return <span>{[plantCount(group.count), ...totals].join(' · ')}</span>;
}
