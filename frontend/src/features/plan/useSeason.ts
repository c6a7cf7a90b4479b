import { addDays, type Day } from '@contract/days';
import { isPlannable, planYear, planYearOf } from '@contract/plan';
import { useUrlParams } from '../../lib/useUrlParams';
import { useToday } from '../../lib/useViewer';
import { type ClimateQuery, useClimateQuery } from '../crops/crops.generated';

/** This near its end, a year is over, and it is the next that is being planned. */
const DAYS_AHEAD = 60;

export interface Season {
  climate: ClimateQuery['collection'];
  hasFrosts: boolean;
  year: number;
  from: Day;
  to: Day;
  /** The first day that is proposed for a sowing. */
  earliest: Day;
}

export const yearLabel = ({ from, to }: { from: Day; to: Day }): string =>
  parseInt(from) === parseInt(to) ? from.slice(0, 4) : `${from.slice(0, 4)}/${to.slice(2, 4)}`;

/** The year of the plan that the address asks for. */
export function useSeason(): { season: Season | undefined; error: unknown; retry: () => unknown } {
  const today = useToday();
  const asked = useUrlParams().text('year');
  const { data, previousData, error, refetch: retry } = useClimateQuery();
  const climate = (data ?? previousData)?.collection;
  if (!climate) return { season: undefined, error, retry };

  const usual = planYearOf(climate, addDays(today, DAYS_AHEAD));
  const year = /^\d{4}$/.test(asked) && isPlannable(asked) ? Number(asked) : usual;
  const { from, to } = planYear(climate, year);
  const hasFrosts = climate.isFrostFree || Boolean(climate.lastFrost && climate.firstFrost);
  return { season: { climate, hasFrosts, year, from, to, earliest: year > usual ? from : today }, error, retry };
}
