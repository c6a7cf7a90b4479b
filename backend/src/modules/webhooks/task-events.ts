import { type Context, todayOf } from '../../platform/context';
import { inTransaction } from '../../platform/database/transaction';
import { english } from '../../platform/language';
import { viewerOf } from '../accounts/viewer';
import { remindedTasks, type RemindedTask, titleOf } from '../reminders/reminded-tasks';
import { ITEMS_A_CALL, queueEvent, wants } from './events';
import { Webhook } from './webhook.entity';

const keyOf = ({ id, dueOn }: RemindedTask): string => `${id} ${dueOn}`;

async function queueDueTasks(ctx: Context, id: string): Promise<void> {
  const webhook = await ctx.db.findOne(Webhook, { where: { id }, lock: { mode: 'for_no_key_update' } });
  const viewer = webhook && (await viewerOf(ctx, webhook.createdById));
  if (!webhook || !viewer) return;
  const whose = { collectionId: webhook.collectionId, userId: viewer.userId, onlyMine: false };
  const due = await remindedTasks(ctx, whose, todayOf({ ...ctx, viewer }));
  const announced = new Set(webhook.announcedTasks);
  const items = due
    .filter((task) => !announced.has(keyOf(task)))
    .map((task) => ({
      id: task.id,
      title: titleOf(english, task),
      dueOn: task.dueOn,
      place: task.place,
      url: ctx.config.publicUrl + task.path,
    }));
  if (items.length === 0) return;
  for (let from = 0; from < items.length; from += ITEMS_A_CALL) {
    await queueEvent(ctx, webhook, { type: 'task.due', at: ctx.now(), items: items.slice(from, from + ITEMS_A_CALL) });
  }
  await ctx.db.update(Webhook, id, { announcedTasks: due.map(keyOf) });
}

/** Tells of each task once for each day on which it comes due, going by the owner's time zone. */
export async function queueTasks(ctx: Context): Promise<void> {
  for (const webhook of await ctx.db.find(Webhook, { select: { id: true, events: true } })) {
    if (ctx.background.isStopping) return;
    if (wants(webhook, 'task.due')) await inTransaction(ctx, (tx) => queueDueTasks(tx, webhook.id));
  }
}
