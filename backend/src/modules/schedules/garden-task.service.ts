import { msg } from '../../contract/message';
import { isUuid } from '../../platform/access';
import { todayOf } from '../../platform/context';
import { idsOf } from '../../platform/database/batches';
import { operation } from '../../platform/operation';
import { type Page, sliceOf } from '../../platform/paging';
import { locationAndInside } from '../locations/location-tree';
import { refuseFarAhead } from './calendar.service';
import { daysOf, fallsTo, type GatheredTask, gatherTasks } from './garden-tasks';
import { ForecastArgs, TaskListArgs } from './schedule.inputs';

const FETCHING = { access: 'VIEWER', failure: msg('Failed to fetch tasks') } as const;

export const listGardenTasks = operation(
  { ...FETCHING, input: TaskListArgs },
  async (ctx, args: TaskListArgs): Promise<Page<GatheredTask>> => {
    const { dueBy, locationId, mine } = args;
    const within = new Set<string | null>(
      locationId && isUuid(locationId) ? await idsOf(ctx.db, locationAndInside(locationId)) : [],
    );
    const tasks = (await gatherTasks(ctx, ctx.collectionId, dueBy)).filter(
      (task) => (!locationId || within.has(task.locationId)) && (!mine || fallsTo(task, ctx.viewer.userId)),
    );
    return sliceOf(tasks, args);
  },
);

export const listForecastGardenTasks = operation(
  { ...FETCHING, input: ForecastArgs },
  async (ctx, args: ForecastArgs): Promise<Page<GatheredTask>> => {
    const { on } = args;
    refuseFarAhead(ctx, on, 'on');
    const tasks = await gatherTasks(ctx, ctx.collectionId, on);
    const today = todayOf(ctx);
    return sliceOf(
      tasks.filter((task) => daysOf(task, today, on).at(-1) === on),
      args,
    );
  },
);
