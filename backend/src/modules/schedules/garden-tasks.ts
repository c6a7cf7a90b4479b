import type { Day } from '../../contract/days';
import { forecast, type Rhythm } from '../../contract/due-days';
import type { Message } from '../../contract/message';
import { asMessage } from '../../contract/messages';
import type { Context } from '../../platform/context';
import { english } from '../../platform/language';
import type { DatedTask } from '../../platform/task-source';
import { loadAssigneeOfLocation } from './assignees';

export interface GatheredTask extends Required<DatedTask> {
  title: Message;
  collectionId: string;
  source: string;
}

const once = (day: Day): Rhythm => ({
  repeat: 'ONCE',
  firstDueOn: day,
  everyDays: null,
  seasonMonths: [],
  seasonEveryDays: null,
});

const { compare } = new Intl.Collator('en', { numeric: true });

/** The open tasks of every module's `taskSources`, longest overdue first, each with the member that it falls to. */
export async function gatherTasks(ctx: Context, collectionId: string, dueBy?: Day | null): Promise<GatheredTask[]> {
  async function complete(source: string, task: DatedTask): Promise<GatheredTask> {
    const { title, note = null, isForEveryone = false, rhythm = once(task.dueOn) } = task;
    const assigneeId = task.assigneeId ?? (await loadAssigneeOfLocation(ctx, task.locationId)) ?? null;
    return { ...task, source, collectionId, note, rhythm, assigneeId, isForEveryone, title: asMessage(title) };
  }
  let all: GatheredTask[] = [];
  for (const source of ctx.taskSources) {
    const tasks = await source.openTasks(ctx, collectionId, dueBy ?? undefined);
    all = all.concat(await Promise.all(tasks.map((task) => complete(source.name, task))));
  }
  return all
    .map((task) => ({ task, order: `${task.dueOn} ${english(task.title)} ${task.id}` }))
    .sort((a, b) => compare(a.order, b.order))
    .map(({ task }) => task);
}

export const fallsTo = (task: GatheredTask, userId: string): boolean =>
  task.isForEveryone || task.assigneeId === userId;

/** The days up to `until` on which the calendar shows it. */
export const daysOf = ({ rhythm, dueOn }: GatheredTask, today: Day, until: Day): Day[] =>
  forecast(rhythm, dueOn, today, until);
