import pLimit from 'p-limit';
import { Webhook as Signer } from 'standardwebhooks';
import { IsNull, LessThan } from 'typeorm';
import type { Context } from '../../platform/context';
import { firstRow, rows, sql } from '../../platform/database/sql';
import { DAY_MS, HOUR_MS, later, MINUTE_MS } from '../../platform/durations';
import { callOut } from '../../platform/http/call-out';
import { Delivery, type Webhook } from './webhook.entity';

/** The wait after each failure. They add up to about three days. */
const WAITS_MS = [
  10_000,
  MINUTE_MS,
  5 * MINUTE_MS,
  30 * MINUTE_MS,
  ...[2, 5, 10, 14, 20, 24].map((hours) => hours * HOUR_MS),
];
/** Longer than a call can take. A delivery whose server died is tried again after this. */
const LEASE_MS = 30_000;
/** No further call to a webhook is begun after this, since the next round waits for the slowest. */
const TURN_MS = 5000;
const WEBHOOKS_AT_ONCE = 8;
const KEPT_DAYS = 14;

type Endpoint = Pick<Webhook, 'id' | 'url' | 'secret'>;

function takeNext(ctx: Context, webhookId: string): Promise<Delivery | undefined> {
  return firstRow(
    ctx,
    sql`UPDATE webhook_delivery SET tries = tries + 1, next_try_at = ${later(ctx.now(), LEASE_MS)}
        WHERE id = (SELECT id FROM webhook_delivery WHERE webhook_id = ${webhookId} AND next_try_at <= ${ctx.now()}
          ORDER BY next_try_at, position LIMIT 1 FOR UPDATE SKIP LOCKED)
        RETURNING *`,
  );
}

async function send(ctx: Context, { url, secret }: Endpoint, { id, body, tries }: Delivery): Promise<void> {
  const at = ctx.now();
  const headers = {
    'webhook-id': id,
    'webhook-timestamp': Math.floor(at.getTime() / 1000),
    'webhook-signature': new Signer(secret).sign(id, at, body),
  };
  const result = await callOut(ctx, { url, headers, body });
  const wait = result.outcome === 'DELIVERED' ? undefined : WAITS_MS[tries - 1];
  // Unless the owner has asked for it to be sent again meanwhile, which starts its count anew.
  await ctx.db.update(
    Delivery,
    { id, tries },
    { lastTry: { ...result, at: at.toISOString() }, nextTryAt: wait ? later(ctx.now(), wait) : null },
  );
}

/** One call at a time, so that events arrive in order. */
async function serve(ctx: Context, endpoint: Endpoint): Promise<void> {
  const until = later(ctx.now(), TURN_MS);
  while (ctx.now() < until && !ctx.background.isStopping) {
    const delivery = await takeNext(ctx, endpoint.id);
    if (!delivery) return;
    await send(ctx, endpoint, delivery);
  }
}

export async function deliverWaiting(ctx: Context): Promise<void> {
  const endpoints = await rows<Endpoint>(
    ctx,
    sql`SELECT id, url, secret FROM webhook WHERE id IN (SELECT webhook_id FROM webhook_delivery WHERE next_try_at <= ${ctx.now()})`,
  );
  const inTurn = pLimit(WEBHOOKS_AT_ONCE);
  await Promise.all(endpoints.map((endpoint) => inTurn(() => serve(ctx, endpoint))));
}

export async function forgetOldDeliveries(ctx: Context): Promise<void> {
  await ctx.db.delete(Delivery, { nextTryAt: IsNull(), createdAt: LessThan(later(ctx.now(), -KEPT_DAYS * DAY_MS)) });
}
