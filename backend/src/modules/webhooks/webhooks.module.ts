import { wholeTables } from '../../platform/archive/part';
import type { Module } from '../../platform/module';
import { queueChanges } from './change-events';
import { deliverWaiting, forgetOldDeliveries } from './deliver';
import { queueTasks } from './task-events';
import { Delivery, Webhook, WebhookAction } from './webhook.entity';
import { WebhookResolver } from './webhook.resolver';

const entities = [Webhook, Delivery, WebhookAction];

export const webhooksModule: Module = {
  entities,
  notArchived: wholeTables(entities, 'An import must not make a server call anywhere'),
  resolvers: [WebhookResolver],
  jobs: [
    { name: 'sending webhooks', everyMinutes: 0.05, run: (ctx) => queueChanges(ctx).then(() => deliverWaiting(ctx)) },
    { name: 'telling webhooks of tasks', everyMinutes: 1, run: queueTasks },
    { name: 'forgetting old deliveries', everyMinutes: 60, run: forgetOldDeliveries },
  ],
};
