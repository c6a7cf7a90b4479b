import { msg } from '../../contract/message';
import type { Context } from '../../platform/context';
import { firstRow, sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { HOUR_MS, later, MINUTE_MS } from '../../platform/durations';
import { conflict, messageOf } from '../../platform/errors';
import { operation } from '../../platform/operation';
import type { Limit } from '../../platform/rate-limit';
import { type Coordinates, fetchHours } from './open-meteo';
import { WeatherSite } from './weather-site.entity';
import { WeatherSiteInput } from './weather.types';

const RENEW_MS = 2 * HOUR_MS;
const RETRY_MS = 25 * MINUTE_MS;
const PLACINGS: Limit = { name: 'weather-places', tries: 10, minutes: 60 };

const FAILED = msg('Failed to change the weather settings');

/** Nothing if the service fails. The log leaves out the address, which may hold a key and says where the garden is. */
async function forecastFor(
  ctx: Context,
  endpoint: string,
  place: Coordinates,
): Promise<Pick<WeatherSite, 'hours' | 'fetchedAt'> | undefined> {
  try {
    return { hours: await fetchHours(endpoint, place), fetchedAt: ctx.now() };
  } catch (error) {
    ctx.log.warn({ reason: messageOf(error).replace(/https?:\S+/g, 'WEATHER_URL') }, 'got no weather forecast');
    return undefined;
  }
}

export const getWeather = operation(
  { access: 'VIEWER', failure: msg('Failed to load the weather') },
  async (ctx): Promise<WeatherSite | null> =>
    ctx.config.weatherUrl ? ctx.db.findOneBy(WeatherSite, { collectionId: ctx.collectionId }) : null,
);

export const getWeatherAvailable = operation({ access: 'account' }, (ctx) =>
  Promise.resolve(ctx.config.weatherUrl !== undefined),
);

/** It is on even if the first forecast does not arrive, and the job tries again. */
export const turnWeatherOn = operation(
  { access: 'OWNER', inPerson: true, writes: 'manual', input: WeatherSiteInput, failure: FAILED },
  async (ctx, input: WeatherSiteInput): Promise<WeatherSite> => {
    const { collectionId, config } = ctx;
    if (!config.weatherUrl)
      throw conflict(msg('This server has no weather service. Its administrator can set WEATHER_URL'));
    await ctx.limiter.spend([PLACINGS, collectionId]);
    const place = { latitude: Number(input.latitude.toFixed(2)), longitude: Number(input.longitude.toFixed(2)) };
    const forecast = (await forecastFor(ctx, config.weatherUrl, place)) ?? { hours: [], fetchedAt: null };
    const site = { collectionId, ...place, ...forecast, triedAt: ctx.now() };
    await inTransaction(ctx, (tx) => tx.db.upsert(WeatherSite, site, ['collectionId']));
    return site;
  },
);

export const turnWeatherOff = operation(
  { access: 'OWNER', inPerson: true, writes: true, failure: FAILED },
  async (ctx): Promise<boolean> => {
    await ctx.db.delete(WeatherSite, { collectionId: ctx.collectionId });
    return true;
  },
);

/** Each site is claimed before it is fetched, so that several instances ask once. */
export async function renewForecasts(ctx: Context): Promise<void> {
  const { weatherUrl } = ctx.config;
  while (weatherUrl && !ctx.background.isStopping) {
    const now = ctx.now();
    const site = await firstRow<Coordinates & Pick<WeatherSite, 'collectionId'>>(
      ctx,
      sql`UPDATE weather_site SET tried_at = ${now} WHERE collection_id = (
            SELECT collection_id FROM weather_site
            WHERE tried_at < ${later(now, -RETRY_MS)} AND (fetched_at IS NULL OR fetched_at < ${later(now, -RENEW_MS)})
            ORDER BY tried_at LIMIT 1 FOR UPDATE SKIP LOCKED
          ) RETURNING collection_id, latitude, longitude`,
    );
    const forecast = site && (await forecastFor(ctx, weatherUrl, site));
    // A service that fails for one is not asked for the others until the next round.
    if (!forecast) return;
    await ctx.db.update(WeatherSite, site, forecast);
  }
}
