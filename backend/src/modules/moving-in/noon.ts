import type { Day } from '../../contract/days';
import type { Context } from '../../platform/context';

/** A backup's times have no zone. Noon in UTC is on the same day nearly everywhere. */
export const noonOf = (ctx: Context, day: Day): Date =>
  new Date(Math.min(Date.parse(`${day}T12:00:00Z`), ctx.now().getTime()));
