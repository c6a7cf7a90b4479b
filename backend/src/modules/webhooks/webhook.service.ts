import { randomBytes } from 'node:crypto';
import { IsNull, Not } from 'typeorm';
import { CALL_LIMITS } from '../../contract/calling-out';
import { msg } from '../../contract/message';
import { isUuid, ownedRecords } from '../../platform/access';
import type { Context } from '../../platform/context';
import { sql } from '../../platform/database/sql';
import { inTransaction } from '../../platform/database/transaction';
import { conflict, notFound } from '../../platform/errors';
import { refusePrivateAddress } from '../../platform/http/call-out';
import { shownOnce } from '../../platform/idempotency/shown-once';
import { operation } from '../../platform/operation';
import { fetchPage, type Page, PageArgs } from '../../platform/paging';
import { confirmMaker } from '../accounts/grants';
import { queueEvent } from './events';
import { Delivery, Webhook } from './webhook.entity';
import { CreateWebhookInput } from './webhook.inputs';

const NOT_FOUND = msg('Webhook not found');
const ownedWebhooks = ownedRecords(Webhook, NOT_FOUND);

const CHANGING = { access: 'session', writes: true, failure: msg('Failed to change the webhook') } as const;

export interface IssuedWebhook {
  secret: string;
  webhook: Webhook;
}

const newSecret = (): string => `whsec_${randomBytes(32).toString('base64')}`;

const showSecret = shownOnce<string>('webhook', async (ctx, id) => {
  const secret = newSecret();
  return (await ctx.db.update(Webhook, id, { secret })).affected ? { text: secret, ref: id } : undefined;
});

export const listWebhooks = operation({ access: 'OWNER', inPerson: true }, (ctx): Promise<Webhook[]> =>
  ctx.db.find(Webhook, { where: { collectionId: ctx.collectionId }, order: { createdAt: 'ASC' } }),
);

export const createWebhook = operation(
  { ...CHANGING, access: 'OWNER', inPerson: true, writes: 'manual', input: CreateWebhookInput },
  async (outer, { url, events }: CreateWebhookInput): Promise<IssuedWebhook> => {
    await refusePrivateAddress(outer, 'url', url);
    return inTransaction(outer, async (ctx) => {
      const { collectionId, viewer } = ctx;
      await confirmMaker(ctx);
      if ((await ctx.db.countBy(Webhook, { collectionId })) >= CALL_LIMITS.webhooks) {
        throw conflict(msg('A collection can have at most {most} webhooks', { most: CALL_LIMITS.webhooks }));
      }
      const details = { collectionId, createdById: viewer.userId, url, events: events ?? [], createdAt: ctx.now() };
      const webhook = await ctx.db.save(ctx.db.create(Webhook, { ...details, secret: newSecret() }));
      return { webhook, secret: showSecret(ctx, { text: webhook.secret, ref: webhook.id }) };
    });
  },
);

export const deleteWebhook = operation(CHANGING, async (ctx, id: string): Promise<string> => {
  const webhook = await ownedWebhooks.one(ctx, id, 'OWNER');
  await ctx.db.delete(Webhook, webhook.id);
  return webhook.id;
});

export const pingWebhook = operation(CHANGING, async (ctx, id: string): Promise<Webhook> => {
  const webhook = await ownedWebhooks.one(ctx, id, 'OWNER');
  await queueEvent(ctx, webhook, { type: 'ping', at: ctx.now(), items: [] });
  return webhook;
});

export const listDeliveries = operation(
  { access: 'session', input: PageArgs },
  async (ctx, webhookId: string, args: PageArgs): Promise<Page<Delivery>> => {
    const { id } = await ownedWebhooks.one(ctx, webhookId, 'OWNER');
    const select = sql`id, type, tries, next_try_at, last_try, created_at`;
    return fetchPage(
      ctx,
      { select, from: sql`FROM webhook_delivery WHERE webhook_id = ${id}`, orderBy: sql`position DESC` },
      args,
    );
  },
);

export async function lastTryOf(ctx: Context, { id: webhookId }: Webhook): Promise<Delivery['lastTry']> {
  const latest = await ctx.db.findOne(Delivery, {
    select: { id: true, lastTry: true },
    where: { webhookId, lastTry: Not(IsNull()) },
    order: { position: 'DESC' },
  });
  return latest?.lastTry ?? null;
}

export const resendDelivery = operation(CHANGING, async (ctx, id: string): Promise<Delivery> => {
  const delivery = isUuid(id) && (await ctx.db.findOneBy(Delivery, { id }));
  if (!delivery) throw notFound(NOT_FOUND);
  await ownedWebhooks.one(ctx, delivery.webhookId, 'OWNER');
  const anew = { tries: 0, nextTryAt: ctx.now() };
  await ctx.db.update(Delivery, delivery.id, anew);
  return Object.assign(delivery, anew);
});
