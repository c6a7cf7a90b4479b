import type { Day } from '@contract/days';
import { foldText } from '@contract/text';
import { convert, type Unit, UNITS } from '@contract/units';
import { t } from '@lingui/core/macro';
import { groupsOf } from '../../lib/groups';
import { bestUnit, formatIn, type UnitSystem } from './amounts';
import type { EntryDetailsFragment } from './journal.generated';

export interface Series {
  key: string;
  title: string;
  isHarvest: boolean;
  unit: Unit;
  /** Oldest first. A harvest's points are each day's total. */
  points: Array<{ date: Day; value: number }>;
  summary: string;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** One series for each thing measured, and for weighed and counted harvests, whatever units they were entered in. */
export function growthSeries(newestFirst: readonly EntryDetailsFragment[], system: UnitSystem): Series[] {
  const readings = newestFirst.toReversed().flatMap(({ date, amount, unit, measured }) => {
    if (amount == null || !unit) return [];
    return { date, amount, unit, measured, key: `${foldText(measured ?? '')} ${UNITS[unit].dimension}` };
  });

  return groupsOf(readings, (reading) => reading.key).map((group) => {
    const [{ key, measured, unit: firstUnit }] = group;
    const largest = Math.max(...group.map((each) => convert(each.amount, each.unit, firstUnit)));
    const unit = bestUnit(system, largest, firstUnit);
    const points = groupsOf(group, (each) => each.date).map((sameDay) => {
      const values = sameDay.map((each) => convert(each.amount, each.unit, unit));
      return { date: sameDay[0].date, value: measured ? (values.at(-1) ?? 0) : sum(values) };
    });
    const shown = (of: Series['points']): string => formatIn(system, sum(of.map((point) => point.value)), unit);
    const years = groupsOf(points, (point) => point.date.slice(0, 4));
    const [first, latest] = [shown(points.slice(0, 1)), shown(points.slice(-1))];
    const growth = points.length > 1 ? t`${latest}, from ${first}` : latest;
    const harvests = years.map((days) => t`${{ amount: shown(days) }} in ${{ year: days[0].date.slice(0, 4) }}`);
    const summary = measured ? growth : harvests.join(', ');
    return { key, title: measured ?? t`Harvest`, isHarvest: !measured, unit, points, summary };
  });
}
