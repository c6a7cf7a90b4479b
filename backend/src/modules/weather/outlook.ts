// What a forecast says, as rules of its hours.
import { addDays, type Day, dayIn } from '../../contract/days';
import { DAY_MS, HOUR_MS } from '../../platform/durations';
import type { WeatherSite } from './weather-site.entity';

/** The forecast is for the air at two metres, and on a clear night the ground is colder. */
const FROST_CELSIUS = 2;
const REAL_RAIN_MM = 5;
const TRUSTED_MS = 12 * HOUR_MS;

export const isCurrent = ({ fetchedAt }: WeatherSite, now: Date): boolean =>
  fetchedAt !== null && now.getTime() - fetchedAt.getTime() < TRUSTED_MS;

export interface ColdNight {
  /** The day of its evening. A night runs from noon to noon. */
  night: Day;
  lowestCelsius: number;
}

/** The first frost that is still to come, up to the end of tomorrow night. */
export function comingFrost(site: WeatherSite, now: Date, timeZone: string): ColdNight | undefined {
  const cold = (isCurrent(site, now) ? site.hours : []).flatMap(([at, celsius]): ColdNight[] =>
    at >= now.getTime() && at < now.getTime() + 3 * DAY_MS && celsius !== null && celsius <= FROST_CELSIUS
      ? [{ night: dayIn(timeZone, new Date(at - 12 * HOUR_MS)), lowestCelsius: celsius }]
      : [],
  );
  const first = cold[0]?.night;
  if (!first || first > addDays(dayIn(timeZone, now), 1)) return undefined;
  return cold.filter(({ night }) => night === first).sort((a, b) => a.lowestCelsius - b.lowestCelsius)[0];
}

/** The millimetres of the last 24 hours, if they were enough to count as a watering. Rain that is only expected is not. */
export function realRain(site: WeatherSite, now: Date): number | undefined {
  if (!isCurrent(site, now)) return undefined;
  const fallen = site.hours.filter(([at]) => at > now.getTime() - DAY_MS && at <= (site.fetchedAt?.getTime() ?? 0));
  const millimetres = Math.round(10 * fallen.reduce((sum, [, , rainMm]) => sum + (rainMm ?? 0), 0)) / 10;
  return millimetres >= REAL_RAIN_MM ? millimetres : undefined;
}
