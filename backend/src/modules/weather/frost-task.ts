import { dayIn } from '../../contract/days';
import { msg } from '../../contract/message';
import { firstRow, prepared, sql } from '../../platform/database/sql';
import type { TaskSource } from '../../platform/task-source';
import { comingFrost } from './outlook';
import { plantsAtRisk } from './outside';
import type { WeatherSite } from './weather-site.entity';

const MOST_NAMED = 5;

/** The warning is a task, so that it reaches Today, the feed and the email. It goes when the frost or the plants do. */
export const frostTask: TaskSource = {
  name: 'WEATHER',
  async openTasks(ctx, collectionId, dueBy) {
    if (!ctx.config.weatherUrl) return [];
    const site = await firstRow<WeatherSite & { ownersZone: string }>(
      ctx,
      prepared(sql`SELECT weather_site.*, time_zone AS owners_zone FROM weather_site JOIN membership USING (collection_id)
        JOIN account ON account.id = user_id WHERE collection_id = ${collectionId} AND role = 'OWNER'`),
    );
    if (!site) return [];
    const timeZone = ctx.viewer?.timeZone ?? site.ownersZone;
    const today = dayIn(timeZone, ctx.now());
    const frost = comingFrost(site, ctx.now(), timeZone);
    if (!frost || (dueBy && dueBy < today)) return [];
    const { tender } = await plantsAtRisk(ctx, collectionId);
    if (tender.length === 0) return [];

    const names = tender
      .slice(0, MOST_NAMED)
      .map(({ displayName }) => displayName)
      .join(', ');
    const more = tender.length - MOST_NAMED;
    const plants =
      more > 0 ? msg('{names} and {more, plural, one {# more plant} other {# more plants}}', { names, more }) : names;
    const title =
      frost.night > today
        ? msg('Frost tomorrow night: protect {plants}', { plants })
        : msg('Frost tonight: protect {plants}', { plants });
    const id = `frost-${collectionId}-${frost.night}`;
    return [{ id, title, dueOn: today, locationId: null, isForEveryone: true, path: '/locations/garden' }];
  },
};
