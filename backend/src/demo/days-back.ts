import type { Context } from '../platform/context';
import { DAY_MS, later } from '../platform/durations';

/** The same context as it would have been some days ago, so that the garden has a past. */
export function daysBack<C extends Context>(ctx: C, days: number): C {
  return { ...ctx, now: () => later(ctx.now(), -days * DAY_MS) };
}
