import { BED_YEARS, ROTATION_YEARS } from '../../contract/beds';
import { addDays, type Day } from '../../contract/days';
import { groupBy } from '../../contract/groups';
import type { RotationWarning } from './bed.types';
import type { Planting } from './plantings';

type Arrival = Pick<Planting, 'family' | 'from' | 'plantId'>;

export const yearOf = (day: Day): number => Number(day.slice(0, 4));

/**
 * Gives the warning for a crop that goes into a bed with these plantings, if its family grew there in one of the three
 * years before. A second sowing in one year is not a return, and nor is the company of a plant that still stands.
 */
export function rotationChecker(plantings: readonly Planting[]): (arrival: Arrival) => RotationWarning | null {
  const byYear = groupBy(
    plantings
      .filter(({ family, until }) => family && until)
      .flatMap((planting) => yearsOf(planting, 0).map((year) => ({ planting, key: `${planting.family} ${year}` }))),
    ({ key }) => key,
  );
  return ({ family, from, plantId }) => {
    for (let year = yearOf(from) - 1; family && year >= yearOf(from) - ROTATION_YEARS; year--) {
      const earlier = byYear
        .get(`${family} ${year}`)
        ?.find(({ planting }) => (planting.until ?? '') <= from && (!plantId || planting.plantId !== plantId));
      if (earlier) return { family, year, name: earlier.planting.name };
    }
    return null;
  };
}

/** Each year that it has stood in the bed, up to `thisYear` if it still does. */
export function yearsOf({ from, until }: Planting, thisYear: number): number[] {
  const [first, last] = [Math.max(yearOf(from), BED_YEARS.first), until ? yearOf(addDays(until, -1)) : thisYear];
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
