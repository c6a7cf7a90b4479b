import type { WebhookEvent } from '../../contract/calling-out';
import type { Context } from '../../platform/context';
import { insertAll } from '../../platform/database/bulk';
import { Delivery, type Webhook } from './webhook.entity';

/** A bulk action is one call for each so many records. */
export const ITEMS_A_CALL = 1000;

export const wants = ({ events }: Webhook, type: WebhookEvent): boolean => events.length === 0 || events.includes(type);

/** The body is made once, so that every try sends the same bytes. */
export async function queueEvent(
  ctx: Context,
  { id: webhookId, collectionId }: Webhook,
  { type, at, ...data }: { type: WebhookEvent | 'ping'; at: Date; actor?: string | null; items: object[] },
): Promise<void> {
  const body = JSON.stringify({ type, timestamp: at, data: { collectionId, ...data } });
  await insertAll(ctx, Delivery, [{ webhookId, type, body, nextTryAt: ctx.now(), createdAt: at }]);
}
