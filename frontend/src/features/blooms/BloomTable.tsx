import { t } from '@lingui/core/macro';
import Box from '@mui/material/Box';
import type { ReactElement } from 'react';
import { monthInitial, monthName } from '../../lib/dates';
import { paths } from '../../lib/paths';
import { RowLink } from '../../ui/RowLink';
import type { BloomerFragment } from './blooms.generated';

export const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

const TABLE = {
  width: '100%',
  tableLayout: 'fixed',
  borderSpacing: '2px 3px',
  typography: 'body2',
  '& th': { p: 0, fontWeight: 400, color: 'text.secondary' },
  '& tbody th': { textAlign: 'left' },
  '& td': {
    height: 20,
    p: 0,
    borderRadius: '4px',
    bgcolor: 'background.sunken',
    '@media print': { printColorAdjust: 'exact' },
  },
  '& td.in-bloom': { bgcolor: 'tint.rose.fg', '@media (forced-colors: active)': { border: 4 } },
};

function MonthHeading({ month }: { month: number }): ReactElement {
  return (
    <th scope="col" aria-label={monthName(month)}>
      <Box component="span" sx={{ display: { sm: 'none' } }}>
        {monthInitial(month)}
      </Box>
      <Box component="span" sx={{ display: { xs: 'none', sm: 'inline' } }}>
        {monthName(month)}
      </Box>
    </th>
  );
}

interface BloomTableProps {
  plants: readonly BloomerFragment[];
  /** For a list: each plant is named, and the months stay in sight. */
  namesPlants?: boolean;
  onlyYear?: number | undefined;
}

/** Months across, and a line for each year in which a plant bloomed. */
export function BloomTable({ plants, namesPlants = false, onlyYear }: BloomTableProps): ReactElement {
  return (
    <Box component="table" aria-label={t`Blooms`} sx={TABLE}>
      <Box
        component="thead"
        sx={namesPlants ? { position: 'sticky', top: { xs: 56, sm: 64 }, bgcolor: 'background.paper' } : undefined}
      >
        <tr>
          <Box component="th" scope="col" sx={{ width: 42, textAlign: 'left' }}>{t`Year`}</Box>
          {MONTHS.map((month) => (
            <MonthHeading key={month} month={month} />
          ))}
        </tr>
      </Box>
      {plants.map(({ id, displayName, blooms }) => (
        <tbody key={id}>
          {namesPlants && (
            <tr>
              <th scope="rowgroup" colSpan={MONTHS.length + 1}>
                <RowLink to={paths.plant(id)}>{displayName}</RowLink>
              </th>
            </tr>
          )}
          {blooms
            .filter(({ year }) => year === (onlyYear ?? year))
            .map(({ year, months }) => (
              <tr key={year}>
                <th scope="row">{year}</th>
                {MONTHS.map((month) =>
                  months.includes(month) ? (
                    <td key={month} className="in-bloom" aria-label={t`In bloom`} />
                  ) : (
                    <td key={month} />
                  ),
                )}
              </tr>
            ))}
        </tbody>
      ))}
    </Box>
  );
}
