import { useTheme } from '@mui/material/styles';
import { BarChart } from '@mui/x-charts/BarChart';
import { LineChart } from '@mui/x-charts/LineChart';
import type { ReactElement } from 'react';
import { formatDay, formatShortDay } from '../../lib/dates';
import { formatIn } from './amounts';
import type { Series } from './growthSeries';
import { useUnitSystem } from './unitSystem';

const PLAIN_AXIS = { disableTicks: true, disableLine: true, tickNumber: 4 };
const DOTS_UP_TO = 30;

export function GrowthChart({ series, height }: { series: Series; height: number }): ReactElement {
  const { palette } = useTheme().vars;
  const system = useUnitSystem();
  const { title, points, unit, isHarvest } = series;
  const frame = {
    height,
    hideLegend: true,
    margin: { left: 0, right: 20, top: 10, bottom: 0 },
    grid: { horizontal: true },
    yAxis: [{ ...PLAIN_AXIS, width: 'auto' as const, min: 0 }],
  };
  const values = {
    label: title,
    data: points.map((point) => point.value),
    valueFormatter: (value: number | null) => formatIn(system, value ?? 0, unit, 2),
  };
  const days = points.map((point) => new Date(point.date));
  const spansYears = points[0]?.date.slice(0, 4) !== points.at(-1)?.date.slice(0, 4);
  const valueFormatter = (date: Date, { location }: { location: string }): string =>
    (location === 'tick' && !spansYears ? formatShortDay : formatDay)(date.toISOString().slice(0, 10));

  return isHarvest ? (
    <BarChart
      {...frame}
      borderRadius={4}
      series={[{ ...values, color: palette.secondary.main }]}
      xAxis={[{ ...PLAIN_AXIS, scaleType: 'band', data: days, valueFormatter }]}
    />
  ) : (
    <LineChart
      {...frame}
      series={[{ ...values, color: palette.primary.main, showMark: points.length <= DOTS_UP_TO, curve: 'monotoneX' }]}
      xAxis={[{ ...PLAIN_AXIS, scaleType: 'utc', data: days, tickMinStep: 86_400_000, valueFormatter }]}
    />
  );
}
