import { dateFormat } from '@contract/days';
import { useTheme } from '@mui/material/styles';
import { LineChart } from '@mui/x-charts/LineChart';
import type { ReactElement } from 'react';
import { formatInstant } from '../../lib/dates';
import { LOCALE } from '../../lib/locale';
import { formatReading, type Series } from './series';

const PLAIN_AXIS = { disableTicks: true, disableLine: true, tickNumber: 4 };

/** A new sensor's chart spans only hours, so a tick that is not at midnight gives the time of day. */
function formatTime(at: Date, { location }: { location: string }): string {
  if (location !== 'tick') return formatInstant(at.toISOString());
  const isMidnight = at.getHours() === 0 && at.getMinutes() === 0;
  return dateFormat(LOCALE, isMidnight ? { day: 'numeric', month: 'short' } : { timeStyle: 'short' }).format(at);
}

export function ReadingChart({
  series: { name, unit, points },
  height,
}: {
  series: Series;
  height: number;
}): ReactElement {
  const color = useTheme().vars.palette.info.main;
  const valueFormatter = (value: number | null): string => formatReading(value ?? 0, unit);
  return (
    <LineChart
      height={height}
      hideLegend
      margin={{ left: 0, right: 20, top: 10, bottom: 0 }}
      grid={{ horizontal: true }}
      yAxis={[{ ...PLAIN_AXIS, width: 'auto' }]}
      xAxis={[
        {
          ...PLAIN_AXIS,
          scaleType: 'time',
          data: points.map(({ at }) => new Date(at)),
          valueFormatter: formatTime,
        },
      ]}
      series={[
        {
          label: name,
          data: points.map(({ value }) => value),
          color,
          showMark: false,
          curve: 'linear',
          valueFormatter,
        },
      ]}
    />
  );
}
