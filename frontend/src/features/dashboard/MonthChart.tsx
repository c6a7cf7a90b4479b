import { useTheme } from '@mui/material/styles';
import { BarChart } from '@mui/x-charts/BarChart';
import type { ReactElement } from 'react';
import { formatMonth, monthName } from '../../lib/dates';
import type { Tally } from '../../lib/schema.generated';

interface MonthChartProps {
  months: readonly Tally[];
  height: number;
}

export function MonthChart({ months, height }: MonthChartProps): ReactElement {
  const { palette } = useTheme().vars;
  return (
    <BarChart
      hideLegend
      height={height}
      borderRadius={4}
      margin={{ left: 0, right: 8, top: 8, bottom: 0 }}
      grid={{ horizontal: true }}
      series={[{ label: 'Plants added', data: months.map((month) => month.count), color: palette.primary.light }]}
      xAxis={[
        {
          scaleType: 'band',
          data: months.map((month) => month.label),
          disableTicks: true,
          disableLine: true,
          valueFormatter: (month: string, { location }) =>
            location === 'tick' ? monthName(Number(month.slice(5))) : formatMonth(month),
        },
      ]}
      yAxis={[{ width: 'auto', tickMinStep: 1, tickNumber: 4, disableTicks: true, disableLine: true }]}
    />
  );
}
