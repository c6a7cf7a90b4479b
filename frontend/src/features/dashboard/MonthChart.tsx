import { plural } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { formatMonth, monthName } from '../../lib/dates';
import { LOCALE } from '../../lib/locale';
import type { Tally } from '../../lib/schema.generated';

const TALLEST_BAR = 150;

const CHART = {
  display: 'grid',
  gridAutoFlow: 'column',
  gridAutoColumns: 'minmax(0, 1fr)',
  alignItems: 'end',
  gap: 0.5,
  textAlign: 'center',
  fontSize: '0.6875rem',
  '& i': { display: 'block', minHeight: 2, my: 0.5, borderRadius: '4px 4px 0 0', bgcolor: 'primary.light' },
  '& span': { display: 'flex', justifyContent: 'center', color: 'text.secondary' },
};

const nameOfBar = (month: string, count: number): string =>
  plural(count, { one: `${month}: # plant`, other: `${month}: # plants` });

/** Plain boxes: the chart library would be a quarter of the dashboard's weight. */
export function MonthChart({ months }: { months: readonly Tally[] }): ReactElement {
  const most = Math.max(1, ...months.map(({ count }) => count));
  return (
    <Box sx={CHART}>
      {months.map(({ label, count }) => (
        <div key={label} role="img" aria-label={nameOfBar(formatMonth(label), count)}>
          {count > 0 && <b>{count.toLocaleString(LOCALE, { notation: 'compact' })}</b>}
          <i style={{ height: (TALLEST_BAR * count) / most }} />
          <span>{monthName(Number(label.slice(5))).slice(0, 3)}</span>
        </div>
      ))}
    </Box>
  );
}
